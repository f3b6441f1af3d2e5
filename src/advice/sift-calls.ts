// Sifts edits by calls whose right answers are known, and so can tell when one comes nearer.
import type { Example } from '../checker/assignment.ts';
import type { Fault } from '../checker/report.ts';
import type { CallResult, Json, RunResult, Script } from '../python/protocol.ts';
import { breakdownIn, breaksLater } from './breakdown.ts';
import type { Chain } from './chain.ts';
import type { Attempt, Lead, Sieve } from './sieve.ts';
import type { Trials } from './trials.ts';

interface Tried {
  readonly example: Example;
  readonly result: CallResult;
  readonly nearness: number;
}

/** How many wrong and right calls every edit gets, and how many those that look hopeful get. */
const FIRST = { wrong: 4, right: 1 };
const SECOND = { wrong: 12, right: 10 };
const TRACED = 3;

/** A further edit costs this much, less for each wrong call put right, and more for one spoilt. */
const DETOUR = { always: 1, gain: 2.6, loss: 2.5, edit: 0.8 };
/** An edit that only changes how calls go wrong is followed when it is this common. */
const MOST_FOR_A_SIDESTEP = 1.5;

const sorted = (items: Json[]): string =>
  items
    .map((item) => JSON.stringify(item))
    .sort()
    .join();

/** From 0 for an error to 1 for the right answer. */
function nearnessOf(result: CallResult, { returns, isRight }: Example): number {
  const { value } = result;
  if (isRight(result)) return 1;
  if (!value) return 0;
  if (value.type === 'NoneType') return 0.15;
  const [got, wanted] = [value.json, returns.json];
  if (!Array.isArray(got) || !Array.isArray(wanted)) return value.type === returns.type ? 0.3 : 0.2;
  const items = new Set(got.map((item) => JSON.stringify(item)));
  const shared = wanted.filter((item) => items.has(JSON.stringify(item))).length;
  const overlap = shared / Math.max(got.length, wanted.length, 1);
  return 0.25 + 0.2 * overlap + (sorted(got) === sorted(wanted) ? 0.1 : 0);
}

function behaviourOf(tried: readonly Tried[]): string {
  return tried
    .map(
      ({ result: { ending, value } }) =>
        value?.repr ?? (ending.kind === 'error' && ending.error.message),
    )
    .join();
}

/** Calls that go wrong in each way and are of each size, the smallest of each way first. */
function variety(all: readonly Tried[], most: number): Tried[] {
  const wayOf = ({ result: { ending, value }, example, nearness }: Tried): string =>
    [
      value ? nearness.toFixed(1) : ending.kind,
      value?.type === 'bool' && example.returns.repr,
    ].join();
  const groups = [...new Set(all.map(wayOf))].map((way) =>
    all.filter((each) => wayOf(each) === way),
  );
  const shares = [0, 0.5, 0.25, 0.9, 0.1, 0.7, 0.4, 0.05, 0.6, 0.8, 0.2, 0.3];
  const picks = shares.flatMap((share) =>
    groups.flatMap((group) => group[Math.floor(share * group.length)] ?? []),
  );
  return [...new Set(picks)].slice(0, most);
}

function scriptFor(examples: readonly Example[]): Script {
  return { seed: 1, lines: [], calls: examples.map(({ call }) => call) };
}

function triedIn({ calls }: RunResult, examples: readonly Example[]): Tried[] {
  return examples.flatMap((example, index) => {
    const result = calls[index];
    return result ? [{ example, result, nearness: nearnessOf(result, example) }] : [];
  });
}

const examplesOf = (tried: readonly Tried[]): Example[] => tried.map(({ example }) => example);

/** An attempt is a lead when it does better on these calls, or differently after a common edit. */
function leadOf(
  { chain, edit }: Attempt,
  before: readonly Tried[],
  after: readonly Tried[],
  isPastError: boolean,
): Lead | undefined {
  const now = (index: number): number => after[index]?.nearness ?? 0;
  const rises = before.flatMap(({ nearness }, index) =>
    nearness < 1 ? (now(index) - nearness) / (1 - nearness) : [],
  );
  const spoilt = before.filter(({ nearness }, index) => nearness === 1 && now(index) < 1);
  const gain = rises.reduce((sum, rise) => sum + rise, 0) / rises.length;
  const loss = spoilt.length / Math.max(before.length - rises.length, 1);
  const behaviour = behaviourOf(after);
  const isSidestep = edit.cost <= MOST_FOR_A_SIDESTEP && behaviour !== behaviourOf(before);
  if (!isSidestep && !rises.some((rise) => rise > 0)) return undefined;

  const mayCure = after.every(({ nearness }) => nearness === 1);
  const progress = DETOUR.gain * Math.sign(gain) * Math.sqrt(Math.abs(gain)) - DETOUR.loss * loss;
  const cost = mayCure ? 0 : DETOUR.always + DETOUR.edit * edit.cost - progress;
  return { chain, edit, cost, behaviour, mayCure, isPastError };
}

/** Undefined when every example is right, so that the fault lies in something else. */
export async function callSieve(
  trials: Trials,
  base: Chain,
  fault: Fault,
  examples: readonly Example[],
): Promise<Sieve | undefined> {
  const bySize = examples.toSorted((a, b) => a.call.code.length - b.call.code.length);
  const [[whole] = []] = await trials.run([base], [scriptFor(bySize)]);
  if (!whole) return undefined;
  trials.allowFor(whole);
  const all = triedIn(whole, bySize);
  const wrong = variety(
    all.filter(({ nearness }) => nearness < 1),
    SECOND.wrong,
  );
  const right = variety(
    all.filter(({ nearness }) => nearness === 1),
    SECOND.right,
  );
  const shown = examplesOf(wrong.slice(0, TRACED));
  const [[traced] = []] = await trials.run([base], [{ ...scriptFor(shown), trace: true }]);
  if (!traced || wrong.length === 0) return undefined;

  const narrow = async (attempts: readonly Attempt[], size: typeof FIRST): Promise<Lead[]> => {
    const before = [...wrong.slice(0, size.wrong), ...right.slice(-size.right)];
    const asked = examplesOf(before);
    const results = await trials.run(
      attempts.map(({ chain }) => chain),
      [scriptFor(asked)],
    );
    return attempts.flatMap((attempt, index) => {
      const [result = whole] = results[index] ?? [];
      const isPastError = !breakdownIn(result) || breaksLater(traced, result);
      return leadOf(attempt, before, triedIn(result, asked), isPastError) ?? [];
    });
  };

  return {
    fault,
    traced,
    turn: traced.trace?.steps ?? [],
    wanted: [...new Set(shown.map(({ returns }) => returns.repr))],
    sift: async (attempts) => narrow(await narrow(attempts, FIRST), SECOND),
    shows: () => false,
  };
}
