import { expect, test } from 'vitest';
import { SOLUTION } from '../../src/assignments/cases/case.ts';
import { reveal } from '../../src/assignments/reveal/reveal.ts';
import { supplies } from '../../src/assignments/supplies/supplies.ts';
import type { Assignment } from '../../src/checker/assignment.ts';
import { hasFile, startingFile } from '../../src/course/starting-file.ts';
import { codeOf } from '../../src/python/program.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { MISLEADING_FILES, STUCK_FILES } from '../advice/faulty-files.ts';
import { difference, follow, followAdvice } from '../advice/follow.ts';
import { SEVERAL_SLIPS } from '../advice/several-slips.ts';
import { FAULTY as FAULTY_REVEALS } from '../assignments/reveal-cases.ts';
import { FAULTY as FAULTY_MATCHES } from '../assignments/supplies-cases.ts';
import { course, programFor, type Faulty } from '../assignments/support.ts';
import { FOLDERS } from '../lesson-files.ts';
import { labelledPrograms } from './support/labelled-programs.ts';

const STARTERS = FOLDERS.filter((lesson) => hasFile(lesson, SOLUTION)).map((lesson) => ({
  file: `the starter of ${lesson.slug}`,
  lesson: lesson.slug,
  source: startingFile(lesson, FOLDERS, DEFAULT_SETTINGS).source,
}));

test.each([...STARTERS, ...MISLEADING_FILES, ...SEVERAL_SLIPS])(
  'from $file, the advice never leads to a tick on a broken game',
  async ({ lesson, source }) => {
    expect((await followAdvice(lesson, source)).objection).toBe('');
  },
);

test.each(STUCK_FILES)(
  'from $file, the advice leads to a right game',
  async ({ lesson, source }) => {
    expect(await followAdvice(lesson, source)).toMatchObject({ verdict: 'pass', objection: '' });
  },
);

/** Right games that are not the game which the mistake was put into. Each holds its piece of code. */
const OTHER_RIGHT_GAMES = [
  // It picks its word in another way, so a seed gives another word.
  'word = random.choice(names)',
  // Its blanks have no spaces between them.
  'return "".join(k if k in got',
  // It refuses a repeated letter in the words that it has for a bad one.
  'available = alphabet\n',
  // A line is left with its words, and without the secret.
  'print("DEBUG")',
  "print('Wrong word guess, not')",
  // The test is never true, so a miss is told as a count of 0.
  'if str(n) == 1:',
  // The test's own edit rewords this question.
  'How many misses? ',
];

const edited = (assignment: Assignment, variants: readonly Faulty[]) =>
  variants.map((variant) => ({
    name: `${variant[1]} with ${variant[0]}`,
    assignment,
    program: programFor(assignment, variant),
    original: programFor(assignment, ['', variant[1]]),
    context: course,
  }));

const labelled = await Promise.all(
  ['whole-games', 'any-shape', 'reveal', 'supplies', 'lessons'].map(labelledPrograms),
);

test.each([
  ...labelled.flat().filter(({ lines }) => lines),
  ...edited(reveal, FAULTY_REVEALS),
  ...edited(supplies, FAULTY_MATCHES),
])(
  '%#: from $name, a tick means a game that plays as it did before the mistake',
  async ({ assignment, program: start, original, context }) => {
    const { verdict, program } = await follow(assignment, start, context);
    const code = codeOf(program);
    const isKnown =
      code === codeOf(original) ||
      OTHER_RIGHT_GAMES.some((piece) => code.includes(piece) && !codeOf(original).includes(piece));
    const found = verdict === 'pass' && !isKnown ? difference(original, program, context) : '';
    expect(found, code).toBe('');
  },
);
