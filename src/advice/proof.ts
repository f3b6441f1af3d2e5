// What a chain of edits must survive before any of it is shown to a student.
import { narrowed, partName, type Assignment } from '../checker/assignment.ts';
import { nameOf } from '../checker/calls.ts';
import type { Fault, Report } from '../checker/report.ts';
import type { RunPython } from '../python/protocol.ts';
import { editsIn, isSketched, type Chain, type Link } from './chain.ts';
import type { Trials } from './trials.ts';

/** A program's first fault, with all that is needed to try changes to it. */
export interface Trouble {
  readonly assignment: Assignment;
  readonly report: Report;
  readonly fault: Fault;
  readonly trials: Trials;
  /** Whether calls derived from the teacher's can bear out a cure of this fault. */
  readonly hasSpare: boolean;
}

/** A chain, and what the program gets with it. */
export interface Proof {
  readonly chain: Chain;
  readonly report: Report;
}

/** An edit that leaves other faults in a game may be a fluke, so it must be a likely one. */
const MOST_FOR_A_PARTIAL_MEND = 2.6;
/** Likelier still when those faults are new, and only the error that hid them is surely gone. */
const MOST_FOR_A_NEW_FAULT = 1.1;
/** An edit this common, such as a spelling, needs only to get the program past its error. */
export const MOST_FOR_A_SURE_EDIT = 0.6;
const OTHER_SEEDS = 1_000;

export function partsThat(verdict: string, { parts }: Report): string[] {
  return Object.keys(parts).filter((part) => parts[part] === verdict);
}

/** A part that has nothing to say is missing from a report. */
export function passes({ parts, verdict }: Report, part: string): boolean {
  return parts[part] === 'pass' || (!parts[part] && verdict === 'pass');
}

/**
 * The parts that an edit must not break. A stand-in for a later part can pass only because the rest
 * of its check is not written: a game that remembers nothing does not remember a refused guess.
 */
export function partsToKeep({ assignment, report }: Trouble): string[] {
  const idle = assignment.checks
    .filter(({ id }) => report.faults.some(({ check }) => check === id))
    .flatMap((check) => check.parts.flatMap((part) => (part.until ? partName(check, part) : [])));
  const isInFunction = report.faults[0]?.evidence.call !== undefined;
  return partsThat('pass', report).filter((part) => isInFunction || !idle.includes(part));
}

/** The function whose call went wrong, if the fault is in a call. */
export function functionOf({ evidence: { call } }: Fault): string | undefined {
  return call && nameOf({ code: call.text });
}

/** Whether it leaves more messages whose meaning the checker cannot read. */
export function addsUnread({ report }: Proof, trouble: Trouble): boolean {
  return (report.unread?.length ?? 0) > (trouble.report.unread?.length ?? 0);
}

function isBreakdown({ evidence, mistake }: Fault): boolean {
  return evidence.error !== undefined || mistake === 'runaway';
}

/** For a chain that cures the fault and breaks nothing: whether the faults that it leaves allow that. */
export function isBelievable({ chain, report }: Proof, trouble: Trouble): boolean {
  if (report.verdict === 'pass' || trouble.hasSpare) return true;
  const before = trouble.report.parts;
  // What a later task asks for was missing all along, behind this fault. But an edit to the game
  // can itself silence it, so missing output is excused only after an edit for a function.
  const isLaterTask = ({ part, lacks }: Fault): boolean =>
    before[part] === 'unchecked' &&
    (lacks === 'test' || (lacks === 'output' && trouble.fault.evidence.call !== undefined));
  const isNew = report.faults.some((fault) => before[fault.part] !== 'fail' && !isLaterTask(fault));
  // In play, a new fault may be the edit's own: a game that ended too soon now never ends.
  if (isNew && !isBreakdown(trouble.fault) && !trouble.fault.evidence.call) return false;
  // An edit can also cure a fault by leaving the checker unable to tell.
  const isMurkier =
    partsThat('unchecked', report).some((part) => before[part] === 'fail') ||
    (addsUnread({ chain, report }, trouble) && !chain.some(isSketched));
  if (isNew || isMurkier)
    return editsIn(chain).every(({ rarity }) => rarity <= MOST_FOR_A_NEW_FAULT);
  // A message is not what is missing while its own check still fails with one put in.
  const { check } = trouble.fault;
  const isCheckLeft = report.faults.some((fault) => fault.check === check);
  if (chain.some(isSketched) && isCheckLeft) return false;
  // Two edits can make a line into another test altogether, which cures one part of a check by luck.
  const isRewritten = chain.some(
    ({ edits }) => edits.length > 1 && edits.some(({ rarity }) => rarity > MOST_FOR_A_SURE_EDIT),
  );
  if (isRewritten && isCheckLeft) return false;
  return editsIn(chain).every(({ cost }) => cost <= MOST_FOR_A_PARTIAL_MEND);
}

/**
 * The first fault on the calls derived from the teacher's. When no check would fail any more, every
 * function has to survive them, or the student would be led to a tick on code that is wrong.
 */
export async function faultOnSpare(
  { chain, report }: Proof,
  { assignment: { spare }, fault, trials }: Trouble,
): Promise<Fault | undefined> {
  if (!spare) return undefined;
  const asked = report.verdict === 'pass' ? spare : narrowed(spare, [fault.part]);
  return (await trials.check(asked, chain, [])).faults[0];
}

/** Whether the cure holds in other games, and spoils no rule, even one that a later lesson teaches. */
export async function holdsInOtherGames(
  { chain, report }: Proof,
  trouble: Trouble,
): Promise<boolean> {
  const { assignment, fault, trials } = trouble;
  // A teacher's cases hold the solution's results for their own seed only.
  if (assignment.spare) return true;
  const whole = assignment.whole ?? assignment;
  const reseeded =
    (run: RunPython): RunPython =>
    (requests) =>
      run(requests.map((request) => ({ ...request, seed: request.seed + OTHER_SEEDS })));
  const failed = partsThat('fail', await trials.check(whole, chain, [], reseeded));
  if (failed.some((part) => report.parts[part] === 'pass')) return false;
  const later = failed.filter((part) => !report.parts[part]);
  // A program that broke down can pass a rule only because it never got that far.
  if (later.length === 0 || isBreakdown(fault)) return true;
  const before = await trials.check(whole, [], [], reseeded);
  return !later.some((part) => before.parts[part] === 'pass');
}

/** The same cure without any link that it does not need. */
export async function trimmed(proof: Proof, trouble: Trouble): Promise<Proof> {
  const gates = [...new Set([trouble.fault.part, ...partsThat('pass', proof.report)])];
  for (const link of proof.chain.length > 1 ? proof.chain : []) {
    const chain = proof.chain.filter((other) => other !== link);
    const report = await trouble.trials.check(trouble.assignment, chain, gates);
    const shorter = { chain, report };
    if (gates.every((part) => passes(report, part)) && !(await faultOnSpare(shorter, trouble)))
      return trimmed(shorter, trouble);
  }
  return proof;
}

/**
 * The chain, led by a link after which a check still fails. A student who saw every check pass
 * would stop there, with the rest of the slips still in place.
 */
export async function inSafeOrder(proof: Proof, trouble: Trouble): Promise<Proof | undefined> {
  if (proof.chain.length === 1) return proof;
  // In one function any order will do, once Python can read it, so the plainest slip comes first.
  const isFree = trouble.hasSpare && !trouble.fault.proved;
  const rarityOf = ({ edits }: Link): number => (isFree ? (edits[0]?.rarity ?? 0) : 0);
  let first: Link | undefined;
  for (const link of proof.chain.toSorted((a, b) => rarityOf(a) - rarityOf(b))) {
    const report = await trouble.trials.check(trouble.assignment, [link], [trouble.fault.part]);
    if (report.verdict !== 'fail') continue;
    // In a game, the change for the fault that the student is reading about comes first.
    const isCure = passes(report, trouble.fault.part);
    if (!first || isCure) first = link;
    if (isCure || trouble.hasSpare) break;
  }
  return first && { ...proof, chain: [first, ...proof.chain.filter((other) => other !== first)] };
}
