// Each error here completes "Allowed: ...". Values arrive as text: see course-file.ts.
import { z } from 'zod';
import { ASSIGNMENTS } from '../assignments/assignments.ts';
import { isWord, normalise } from '../engine/letters.ts';
import { FEWEST_BANK_WORDS } from '../engine/match.ts';
import { readNumber, type Range } from '../engine/numbers.ts';
import { MOST_POINTS } from '../checker/assignment.ts';
import { readPoints } from '../marking/points.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings/settings.ts';

const FORMAT_VERSION = '1';
const ATTEMPTS = { min: 1, max: 15 };
const WORD_LENGTHS = { min: 2, max: 30 };
const MISSES = { min: 1, max: 20 };

// The blank is pasted into the lessons' Python strings, where these would end or escape one.
const BLANK = /^(?!['"`\\{}])[\p{P}\p{S}]$/u;

function textWhere(isAllowed: (text: string) => boolean, allowed: string): z.ZodString {
  return z.string(allowed).trim().refine(isAllowed, allowed);
}

function oneLine(longest: number, allowed = `one line of 1 to ${longest} characters`): z.ZodString {
  return textWhere((text) => /^\P{Cc}+$/u.test(text) && [...text].length <= longest, allowed);
}

function wholeNumber(limits: Range): z.ZodType<number> {
  const isInRange = (text: string): boolean => readNumber(text, limits).outcome === 'accepted';
  const allowed = `a whole number from ${limits.min} to ${limits.max}`;
  return textWhere(isInRange, allowed).transform(Number);
}

/** Settings under one heading. A heading with nothing under it gives the defaults. */
function group<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const allowed = `the settings ${Object.keys(shape).join(', ')}, each as "name: value" on its own line`;
  return z.preprocess((value) => value || {}, z.strictObject(shape, allowed)).prefault({});
}

function listOf<Item>(item: z.ZodType<Item>, items: string): z.ZodType<Item[]> {
  const allowed = `a list of ${items}, each on its own line after "- "`;
  return z.preprocess((value) => value || [], z.array(item, allowed));
}

function range(limits: Range, usual: Range): z.ZodType<Range> {
  const end = wholeNumber(limits);
  return group({ min: end.default(usual.min), max: end.default(usual.max) }).superRefine(
    ({ min, max }, context) => {
      if (min > max)
        context.addIssue(`a min that is no larger than the max (${min} is above ${max})`);
    },
  );
}

const blank = textWhere(
  (text) => BLANK.test(text),
  'one symbol in quotes, such as "-", "_" or "*". A letter, digit or space would be misread, ' +
    "and ' \" ` \\ { } would break the lessons' Python",
);

const webAddress = textWhere(
  (text) => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text),
  'a web address that starts with https:// or http:// and has no spaces',
);

const bankWord = textWhere(
  (text) => isWord(normalise(text)),
  'a word of two or more letters, with no spaces, digits or punctuation',
);

const bank = listOf(bankWord, 'words')
  .transform((words) => [...new Set(words.map(normalise))])
  .refine(
    (words) => words.length >= FEWEST_BANK_WORDS,
    `at least ${FEWEST_BANK_WORDS} different words, one for each player`,
  );

const weight = textWhere(
  (text) => readPoints(text, MOST_POINTS) !== null,
  `a number from 0 to ${MOST_POINTS}, such as 2 or 0.5`,
).transform((text) => readPoints(text, MOST_POINTS) ?? 1);

const points = group(
  Object.fromEntries(
    ASSIGNMENTS.map(({ id, checks }) => [
      id,
      group(Object.fromEntries(checks.map((check) => [check.id, weight.optional()]))),
    ]),
  ),
).transform((all) =>
  Object.fromEntries(Object.entries(all).filter(([, set]) => Object.keys(set).length > 0)),
);

/** `extraLessons` are the slugs of the lessons that a course may leave out. */
export function settingsSchema(extraLessons: readonly string[]): z.ZodType<Settings> {
  const { title, wordList, hangman, reveal, supplies, answers, playOnly } = DEFAULT_SETTINGS;
  const lesson = z.enum(extraLessons, `any of ${extraLessons.join(', ')}`);
  return group({
    version: z.literal(FORMAT_VERSION, `${FORMAT_VERSION}, the only format so far`).optional(),
    title: oneLine(80).default(title),
    wordList: oneLine(1000, 'built-in, or the name of a file of words').default(wordList),
    wordColumn: oneLine(100, "a column's heading, its number counting from 1, or all").optional(),
    hangman: group({
      attempts: wholeNumber(ATTEMPTS).default(hangman.attempts),
      blank: blank.default(hangman.blank),
      drawing: z.enum(['figure', 'balloons'], 'figure or balloons').default(hangman.drawing),
    }),
    reveal: group({
      wordLength: range(WORD_LENGTHS, reveal.wordLength),
      misses: range(MISSES, reveal.misses),
    }),
    supplies: group({
      theme: oneLine(60).default(supplies.theme),
      bank: bank.default([...supplies.bank]),
    }),
    handIn: group({ link: webAddress.optional(), note: oneLine(300).optional() }),
    extraLessons: listOf(lesson, 'lessons').default([...extraLessons]),
    answers: z.stringbool('true or false').default(answers),
    playOnly: z.stringbool('true or false').default(playOnly),
    points,
  }).transform((settings) => {
    delete settings.version;
    return settings;
  });
}
