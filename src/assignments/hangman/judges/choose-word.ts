// Calls `choose_word` many times, to see what it returns and which words it can give.
import { callEvidence, definitionOf, isUndefined, type Call } from '../../../checker/calls.ts';
import {
  causedBy,
  failed,
  PASS,
  unchecked,
  type Finding,
  type MistakeKind,
} from '../../../checker/finding.ts';
import { isLetter } from '../../../engine/letters.ts';
import { codeOf } from '../../../python/program.ts';
import type { Json, PythonValue } from '../../../python/protocol.ts';
import { lettersOnly } from '../../player/letters.ts';
import { evidenceAt } from '../../player/position.ts';
import * as say from '../mistakes/functions.ts';
import { wordIn } from '../secret.ts';
import { secretsOf } from '../starts.ts';
import { gameIgnoringPick, type Subject } from '../subject.ts';

/** Most faults show in the first few calls. */
const FIRST_PICKS = 8;
const MOST_PICKS = 200;
/** A `choose_word` that reads a long file takes its time. */
const MOST_PICKS_FROM_A_FILE = 20;
/** The steps that the first few calls may take, if all are to fit into the budget of one. */
const MOST_STEPS_FOR_A_BULK_CALL = 10_000;
/** Every word of a list this short is all but sure to come up. */
const LONGEST_LIST_SEEN_WHOLE = 10;

export function readsCourseFile({ runner }: Subject): boolean {
  return Object.keys(runner.files).some((name) => codeOf(runner.program).includes(name));
}

/** Many calls, in one run. The function may ask a question of its own. */
function samplePicks(subject: Subject, most = MOST_PICKS): Promise<Call[]> {
  const pick = { code: 'choose_word()', lines: subject.first.opening.lines.toReversed() };
  const length = Math.min(most, readsCourseFile(subject) ? MOST_PICKS_FROM_A_FILE : MOST_PICKS);
  return subject.call(Array.from({ length }, () => pick));
}

/** The different results of many calls, made in one expression. Undefined if that cannot be done. */
async function picksInBulk(subject: Subject): Promise<Json[] | undefined> {
  const few = await samplePicks(subject, FIRST_PICKS);
  const isQuick = few.every(
    ({ value, events, run }) =>
      value && events.length === 0 && run.steps < MOST_STEPS_FOR_A_BULK_CALL,
  );
  if (!isQuick || readsCourseFile(subject)) return undefined;
  const [bulk] = await subject.call([{ code: `[choose_word() for _ in 'x' * ${MOST_PICKS}]` }]);
  const picks = bulk?.value?.json;
  return Array.isArray(picks)
    ? [...new Map(picks.map((pick) => [JSON.stringify(pick), pick])).values()]
    : undefined;
}

/** Every word that `choose_word` was seen to give. */
export async function pickedWords(subject: Subject): Promise<string[]> {
  const picks =
    (await picksInBulk(subject)) ??
    (await samplePicks(subject)).map(({ value }) => value?.json ?? null);
  return [...new Set(picks.flatMap((pick) => wordIn(pick) ?? []))];
}

/** The items of any container: a list, a set, a string or a dict's keys. */
function itemsOf(container: Json | undefined): Json[] | null {
  if (typeof container === 'string' || Array.isArray(container)) return [...container];
  return typeof container === 'object' && container !== null ? Object.keys(container) : null;
}

function mistakeIn({ type, json }: Omit<PythonValue, 'repr'>): MistakeKind | null {
  if (type === 'NoneType') return say.CHOOSE_RETURNS_NONE;
  if (typeof json === 'string') return say.CHOOSE_WORD_ALONE;
  const [word, container] = Array.isArray(json) && json.length === 2 ? json : [];
  const items = itemsOf(container);
  if (typeof word !== 'string' || !items) return say.CHOOSE_MISSHAPEN;

  const given = items.map((item) => (typeof item === 'string' ? item : ''));
  const wanted = new Set(lettersOnly(word));
  const found = new Set(given.map(lettersOnly).filter((letter) => letter !== ''));
  const isSame = found.size === wanted.size && [...wanted].every((letter) => found.has(letter));
  if (!isSame || wanted.size === 0) return say.CHOOSE_WRONG_LETTERS;
  const letters = given.filter(isLetter);
  return new Set(letters).size < letters.length ? say.CHOOSE_DUPLICATES : null;
}

function wrongPick(kind: MistakeKind, call: Call): Finding {
  const example = wordIn(call.value?.json ?? null) ?? 'apple';
  const mistake = { ...kind, expected: say.RETURNS.pick };
  return failed(mistake, callEvidence(call, call.index), { example }, definitionOf(call));
}

function judgeCall(call: Call): Finding | null {
  const { error, value } = call;
  if (error) {
    const isPastEnd = error.type === 'IndexError';
    const mistake = isPastEnd ? say.CHOOSE_PAST_END : causedBy(say.CHOOSE_RAISES, error);
    return failed(mistake, callEvidence(call, call.index));
  }
  if (!value) return unchecked('`choose_word` asks a question or exits before it returns.');
  const mistake = mistakeIn(value);
  return mistake && wrongPick(mistake, call);
}

/** It may work in the game, because it relies on something that the game sets up. */
async function worksOnlyInGame({ sample }: Subject): Promise<Finding | null> {
  const starts = await sample();
  const picked = starts.flatMap(({ pick }) => pick?.value ?? []);
  if (picked.length < starts.length) return null;
  const isRight = picked.every((value) => !mistakeIn(value)) && secretsOf(starts).length > 1;
  return isRight ? PASS : unchecked('`choose_word` cannot be called on its own.');
}

export async function judgeChooseWord(subject: Subject): Promise<Finding> {
  const few = await samplePicks(subject, FIRST_PICKS);
  const [first, second] = few;
  if (!first || !second) throw new Error('`choose_word` was not sampled.');
  if (isUndefined(first)) return wrongPick(say.CHOOSE_MISSING, first);
  const inGame = few.every(({ value }) => !value) && (await worksOnlyInGame(subject));
  if (inGame) return inGame;
  // Calls are made one by one only where one of them has to be shown.
  const isRight = (json: Json): boolean => !mistakeIn({ type: 'tuple', json });
  const isSettled = few.some(judgeCall) || (await picksInBulk(subject))?.every(isRight);
  for (const call of isSettled ? few : await samplePicks(subject)) {
    const finding = judgeCall(call);
    if (finding) return finding;
  }
  if ((await pickedWords(subject)).length > 1) return PASS;
  return failed(say.CHOOSE_SAME_WORD, callEvidence(second, 1), {}, definitionOf(first));
}

/** The skeleton's task: any word of `words`, and nothing else. */
export async function judgePickedFromList(subject: Subject): Promise<Finding> {
  const [[list], [first], seen] = await Promise.all([
    subject.call([{ code: 'words' }]),
    samplePicks(subject, FIRST_PICKS),
    pickedWords(subject),
  ]);
  const listed = list?.value?.json;
  if (!first || !Array.isArray(listed) || readsCourseFile(subject)) return PASS;
  const words = listed.filter((word) => typeof word === 'string').map(lettersOnly);
  const picked = seen.map(lettersOnly);
  // A word from some other list is the student's own idea. A piece of this one, or of its name, is a slip.
  const isPiece = (word: string): boolean =>
    word !== '' && !words.includes(word) && `words ${words.join('')}`.includes(word);
  const calls = picked.some(isPiece) ? await samplePicks(subject) : [];
  const stray = calls.find(({ value }) => isPiece(lettersOnly(wordIn(value?.json ?? null) ?? '')));
  if (stray)
    return failed(say.CHOOSE_NOT_A_WORD, callEvidence(stray, stray.index), {}, definitionOf(stray));
  const isFromList = picked.length > 1 && picked.every((word) => words.includes(word));
  const wanted = words.find((word) => !picked.includes(word));
  if (!isFromList || !wanted || words.length > LONGEST_LIST_SEEN_WHOLE) return PASS;
  return failed(say.CHOOSE_SKIPS_A_WORD, callEvidence(first), { wanted }, definitionOf(first));
}

export async function judgePickUsed({ sample }: Subject): Promise<Finding> {
  const played = await gameIgnoringPick(await sample());
  return played ? failed(say.PICK_IGNORED, evidenceAt(played.last)) : PASS;
}
