// Calls `choose_word` many times, to see which words it can give.
import type { Call } from '../../../checker/calls.ts';
import { codeOf } from '../../../python/program.ts';
import { wordIn } from '../../play/secret.ts';
import type { Subject } from '../subject.ts';

/** Most faults show in the first few calls. */
export const FIRST_PICKS = 8;
const MOST_PICKS = 200;
/** A `choose_word` that reads a long file takes its time. */
const MOST_PICKS_FROM_A_FILE = 20;

export function readsCourseFile({ runner }: Subject): boolean {
  return Object.keys(runner.files).some((name) => codeOf(runner.program).includes(name));
}

/** Many calls of `choose_word`, in one run. It may ask a question of its own. */
export function samplePicks(subject: Subject, most = MOST_PICKS): Promise<Call[]> {
  const pick = { code: 'choose_word()', lines: subject.first.run.script.lines.toReversed() };
  const length = Math.min(most, readsCourseFile(subject) ? MOST_PICKS_FROM_A_FILE : MOST_PICKS);
  return subject.call(Array.from({ length }, () => pick));
}

export function wordsOf(calls: readonly Call[]): string[] {
  return [...new Set(calls.flatMap(({ value }) => wordIn(value?.json ?? null) ?? []))];
}
