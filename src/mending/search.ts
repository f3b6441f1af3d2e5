// Tries edits, the likeliest first, until one passes the checks or the budget is spent.
import type { Assignment } from '../checker/assignment.ts';
import type { Fault, Report } from '../checker/report.ts';
import type { Edit } from './edits.ts';
import { sift, type Candidate } from './sift.ts';
import type { Trials } from './trials.ts';
import { covers, type Witness } from './witnesses.ts';

export interface Search {
  readonly assignment: Assignment;
  readonly report: Report;
  readonly fault: Fault;
  /** The likeliest first. */
  readonly edits: readonly Edit[];
  readonly witnesses: readonly [Witness, ...Witness[]];
  /** How many events of the failing game came before the turn that went wrong. */
  readonly rightSoFar: number;
  readonly trials: Trials;
  readonly onProgress?: (share: number) => void;
}

interface Found {
  readonly edit: Edit;
  readonly cost: number;
  /** What the edited program gets. */
  readonly report: Report;
}

export interface Outcome {
  readonly mend?: Found;
  /** The likeliest edit that put the failing game right, though it did not pass the checks. */
  readonly nearMiss?: Edit;
}

/** Few enough that Python still has them compiled when they are run again. */
const EDITS_AT_A_TIME = 24;
/** An edit that leaves other faults may be a fluke, so it must be a likely one, with no rival. */
const MOST_FOR_A_PARTIAL_MEND = 2.8;
/** Likelier still when those faults are new, and only the error that hid them is surely gone. */
const MOST_FOR_A_NEW_FAULT = 1;
const RIVALS_WITHIN = 1.2;

function countUnpassed({ parts }: Report): number {
  return Object.values(parts).filter((verdict) => verdict !== 'pass').length;
}

function isBelievable({ edit, report }: Found, search: Search): boolean {
  if (report.verdict === 'pass') return true;
  const isNew = report.faults.some(({ part }) => search.report.parts[part] !== 'fail');
  const { evidence, mistake } = search.fault;
  // In play, a new fault may be the edit's own: a game that ended too soon now never ends.
  if (isNew && !evidence.error && !evidence.call && mistake !== 'runaway') return false;
  // An edit can also cure a fault by leaving the checker unable to tell.
  const isMurkier = Object.entries(report.parts).some(
    ([part, verdict]) => verdict === 'unchecked' && search.report.parts[part] === 'fail',
  );
  return edit.cost <= (isNew || isMurkier ? MOST_FOR_A_NEW_FAULT : MOST_FOR_A_PARTIAL_MEND);
}

export async function searchForMend(search: Search): Promise<Outcome> {
  const { assignment, report, fault, witnesses, trials } = search;
  const untried = [...search.edits];
  const waiting: Candidate[] = [];
  const refuted = new Set<string>();
  let passed = Object.keys(report.parts).filter((part) => report.parts[part] === 'pass');
  let mend: Found | undefined;
  let nearMiss: Edit | undefined;

  async function check({ edit, cost, behaviour, breaksLater }: Candidate): Promise<void> {
    if (refuted.has(behaviour) || (breaksLater && edit.cost > MOST_FOR_A_NEW_FAULT)) return;
    const found = {
      edit,
      cost,
      report: await trials.check(assignment, edit, [fault.part, ...passed], witnesses[0]),
    };
    const fails = (part: string): boolean => (found.report.parts[part] ?? 'pass') !== 'pass';
    const broken = passed.find(fails);
    if (fails(fault.part) && !breaksLater) {
      const replay = found.report.faults[0]?.evidence.replay;
      // Another edit that plays the witnesses the same way would fail in the same place.
      if (!replay || witnesses.some((witness) => covers(witness, replay))) refuted.add(behaviour);
      if (replay?.calls && !covers(witnesses[0], replay)) nearMiss ??= edit;
    } else if (broken) {
      // What caught one false mend is likely to catch the next.
      passed = [broken, ...passed.filter((part) => part !== broken)];
      nearMiss ??= edit;
    } else if (!isBelievable(found, search)) {
      nearMiss ??= edit;
    } else if (!mend || countUnpassed(found.report) < countUnpassed(mend.report)) {
      mend = found;
    }
  }

  while (trials.shareSpent < 1 && mend?.report.verdict !== 'pass') {
    const [next = Infinity, nextUntried = Infinity] = [waiting[0]?.cost, untried[0]?.cost];
    const cheapest = Math.min(next, nextUntried);
    if (cheapest === Infinity || cheapest > (mend?.cost ?? Infinity) + RIVALS_WITHIN) break;
    const candidate = next <= nextUntried && waiting.shift();
    if (candidate) {
      await check(candidate);
    } else {
      const edits = untried.splice(0, EDITS_AT_A_TIME);
      waiting.push(...(await sift(edits, witnesses, search.rightSoFar, trials)));
      waiting.sort((a, b) => a.cost - b.cost);
    }
    search.onProgress?.(trials.shareSpent);
  }
  return { mend, nearMiss };
}
