// Calls `choose_word` many times, to see which words it can give.
import type { Call } from '../../../checker/calls.ts';
import { codeOf } from '../../../python/program.ts';
import type { Json } from '../../../python/protocol.ts';
import { wordIn } from '../../play/secret.ts';
import type { Subject } from '../subject.ts';

/** Most faults show in the first few calls. */
export const FIRST_PICKS = 8;
const MOST_PICKS = 200;
/** A `choose_word` that reads a long file takes its time. */
const MOST_PICKS_FROM_A_FILE = 20;

/** The steps that the first few calls may take, if all are to fit into the budget of one. */
const MOST_STEPS_FOR_A_BULK_CALL = 10_000;

export function readsCourseFile({ runner }: Subject): boolean {
  return Object.keys(runner.files).some((name) => codeOf(runner.program).includes(name));
}

/** Many calls of `choose_word`, in one run. It may ask a question of its own. */
export function samplePicks(subject: Subject, most = MOST_PICKS): Promise<Call[]> {
  const pick = { code: 'choose_word()', lines: subject.first.run.script.lines.toReversed() };
  const length = Math.min(most, readsCourseFile(subject) ? MOST_PICKS_FROM_A_FILE : MOST_PICKS);
  return subject.call(Array.from({ length }, () => pick));
}

/** The different results of many calls, made in one expression. Undefined if that cannot be done. */
export async function picksInBulk(subject: Subject): Promise<Json[] | undefined> {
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
