// Compares what a student's program did in one case with what the solution did.
import { callsOf, hasPrinted, isUndefined } from '../../checker/calls.ts';
import type { Run } from '../../checker/runner.ts';
import { explainError } from '../../python/explain-error.ts';
import type { CallResult, Json, PythonValue } from '../../python/protocol.ts';
import type { Case, Cases } from './case.ts';
import { phrasesIn, printedWords, shows, type Turn } from './wording.ts';

export const TITLES = {
  missing: 'cannot be called',
  raises: 'stops with an error',
  'keeps-asking': 'keeps asking',
  'stops-early': 'stops too early',
  'returns-none': 'returns nothing',
  'prints-wrong': 'does not print the right text',
  wrong: 'gives a wrong answer',
  'wrong-number': 'does not show the right number',
  'same-reply': 'gives one reply to two different things',
  'wrong-reply': 'gives the wrong reply',
};

export type Kind = keyof typeof TITLES;

/** What is wrong with one case, and in which turn. */
export interface Diagnosis {
  readonly kind: Kind;
  readonly turn?: number;
  readonly values?: { wanted?: Json; other?: string };
  readonly cause?: string | null;
}

/** One case, as the student's program played it. */
export interface Tried extends CallResult {
  readonly wanted: Case;
  readonly turns: readonly Turn[];
  readonly run: Run;
  readonly index: number;
}

const KEEP_NAME = "Keep the function's name and parameters as the starter has them.";
const NOT_RETURN =
  'It printed something. `print` shows a value, but only `return` gives it to the caller.';

/** The same text for equal values, in whatever order their keys were added. */
function textOf(json: Json): string {
  // Two right ways to work out a fraction can differ in its last digits.
  if (typeof json === 'number' && !Number.isInteger(json))
    return String(Number(json.toPrecision(12)));
  if (json === null || typeof json !== 'object') return JSON.stringify(json);
  if (Array.isArray(json)) return `[${json.map(textOf).join()}]`;
  const pairs = Object.entries(json).map((pair) => textOf(pair));
  return `{${pairs.sort().join()}}`;
}

export function isSameValue(value: PythonValue, wanted: PythonValue): boolean {
  // JSON holds neither None nor an object of the student's own class.
  if (wanted.json === null) return value.repr === wanted.repr;
  // JSON also makes one array of a list, a tuple and a set, which Python tells apart.
  if (/^(list|tuple|set)$/.test(wanted.type) && value.type !== wanted.type) return false;
  const tuples = ({ repr }: PythonValue): number => repr.split('(').length;
  const isWhole =
    /^[[({]/.test(value.repr) && ![value, wanted].some(({ repr }) => repr.includes('...'));
  if (isWhole && value.type === wanted.type && tuples(value) !== tuples(wanted)) return false;
  const [found, right] = [value, wanted].map(({ json }) =>
    wanted.type.endsWith('set') && Array.isArray(json) ? json.map(textOf).sort() : json,
  );
  return textOf(found ?? null) === textOf(right ?? null);
}

/** The first reply with a wrong number, or with the teacher's words for another reply. */
function diagnoseReplies({ wanted, turns }: Tried, phrases: Cases['phrases']): Diagnosis | null {
  for (const [index, turn] of turns.entries()) {
    const { numbers = [], kept = [], kind } = wanted.replies?.[index] ?? {};
    // A counter need not be shown again while it stays the same, but it must be right if it is.
    const earlier = turns.slice(0, index).flatMap((each) => each.numbers);
    const isShownAgain = (digits: string): boolean =>
      earlier.some(
        ({ slot, value }) => value === Number(digits) && turn.numbers.some((n) => n.slot === slot),
      );
    const missing = [...numbers, ...kept.filter(isShownAgain)].find((each) => !shows(turn, each));
    if (missing !== undefined)
      return { kind: 'wrong-number', turn: index, values: { wanted: Number(missing) } };
    const said = kindsSaid(turn, phrases);
    const isOpposite = said.some(
      (other) => index === 0 || !kindsSaid(turns[0] ?? turn, phrases).includes(other),
    );
    if (kind && !said.includes(kind) && isOpposite)
      return { kind: 'wrong-reply', turn: index, values: { wanted: kind } };
  }
  return null;
}

export function kindsSaid({ text }: Turn, phrases: Cases['phrases']): string[] {
  const held = phrasesIn(text, Object.entries(phrases).flat(2));
  const isSaid = (kind: string): boolean =>
    [kind, ...(phrases[kind] ?? [])].some((words) => held.includes(words));
  return Object.keys(phrases).filter(isSaid);
}

export function diagnose(tried: Tried, phrases: Cases['phrases']): Diagnosis | null {
  const { wanted, ending, value, events, turns, run, index } = tried;
  const call = callsOf(run)[index];
  if (call && isUndefined(call)) return { kind: 'missing', cause: KEEP_NAME };
  if (ending.kind === 'error') return { kind: 'raises', cause: explainError(ending.error) };
  const inReply = diagnoseReplies({ ...tried, turns: turns.slice(0, -1) }, phrases);
  if (inReply) return inReply;
  // With the same wording, a call that ends is judged by its result alone.
  const isCounted = wanted.replies !== undefined || wanted.isAsking || !wanted.code;
  const asks = turns.length - Number(ending.kind !== 'waiting');
  const extra = asks - wanted.reads - Number(wanted.isAsking);
  if (ending.kind === 'waiting' ? !wanted.isAsking : isCounted && extra > 0)
    return { kind: 'keeps-asking' };
  if (isCounted && extra < 0) return { kind: 'stops-early' };
  if (wanted.prints !== undefined && printedWords(events) !== wanted.prints)
    return { kind: 'prints-wrong' };
  if (wanted.returns && !(value && isSameValue(value, wanted.returns))) {
    if (value && value.type !== 'NoneType') return { kind: 'wrong' };
    return {
      kind: 'returns-none',
      cause: call && hasPrinted(call) && !wanted.lines ? NOT_RETURN : null,
    };
  }
  return diagnoseReplies(tried, phrases);
}
