import type { Assignment } from '../checker/assignment.ts';
import type { CheckContext, Fault, Report } from '../checker/report.ts';
import type { Program, RunResult, TraceStep } from '../python/protocol.ts';
import { haltOf } from '../python/results.ts';
import { answersIn } from '../python/transcript.ts';
import { changeOf, proposeEdits, type Edit } from './edits.ts';
import { describeLine, linesRun, startOfTurn, stepsOfTurn } from './failing-turn.ts';
import { searchForMend } from './search.ts';
import { describeSlip } from './slips.ts';
import { Trials } from './trials.ts';
import { findWitnesses } from './witnesses.ts';

export interface SearchContext extends CheckContext {
  /** Told how much of the budget has gone, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Enough to show an endless loop going round, without waiting for it. */
const STEPS_OF_A_RUNAWAY = 50_000;

/** Edits are likelier near an error, and in the turn that went wrong, than where nothing ran. */
function ranked(
  edits: readonly Edit[],
  { place }: Fault,
  traced: RunResult,
  turn: readonly TraceStep[],
): Edit[] {
  const linesIn = (steps: readonly TraceStep[]): Set<string> =>
    new Set(steps.map(({ place }) => `${place.line} ${place.file}`));
  const steps = traced.trace?.steps ?? [];
  const [inTurn, inGame] = [linesIn(turn), linesIn(steps)];
  const earlier = linesIn(steps.slice(0, steps.length - turn.length));
  const hasRightTurns = answersIn(traced.events).length > 1;
  const hasBroken = [traced, ...traced.calls].some(({ ending }) => ending.kind === 'error');
  function distance({ file, line }: Edit): number {
    const isNear = (lines: Set<string>): boolean =>
      [line - 1, line, line + 1].some((each) => lines.has(`${each} ${file}`));
    if (inGame.size === 0) return 0;
    if (hasBroken && line === place?.line && file === place.file) return -0.6;
    const here = `${line} ${file}`;
    if (hasRightTurns && inTurn.has(here) && !earlier.has(here)) return -0.4;
    if (isNear(inTurn)) return 0;
    return isNear(inGame) || traced.trace?.isCutShort ? 0.3 : 0.8;
  }
  return edits
    .map((edit) => ({ ...edit, cost: edit.cost + distance(edit) }))
    .sort((a, b) => a.cost - b.cost);
}

async function locate(
  assignment: Assignment,
  program: Program,
  report: Report,
  fault: Fault,
  context: SearchContext,
): Promise<Fault> {
  const witnesses = await findWitnesses(assignment, program, fault, context);
  if (!witnesses) return fault;
  const [failing] = witnesses;
  const stepBudget = haltOf(failing.result) && STEPS_OF_A_RUNAWAY;
  const [traced] = await context.run([
    { ...failing.request, ...fault.evidence.replay, stepBudget, trace: true },
  ]);
  if (!traced?.trace) return fault;

  const rightSoFar = startOfTurn(traced, fault.evidence);
  const turn = stepsOfTurn(traced, rightSoFar);
  const edits = await proposeEdits(program, fault, traced.trace.steps, context.run);
  const trials = new Trials(program, context);
  const { mend: found, nearMiss } = await searchForMend({
    assignment,
    report,
    fault,
    trials,
    edits: ranked(edits, fault, traced, turn),
    witnesses,
    rightSoFar,
    onProgress: context.onProgress,
  });
  if (!found) {
    // A line from Python or from a game's judge is a better guess than an edit that nearly worked.
    const { call, error } = fault.evidence;
    const isPlaced = fault.place !== null && (!call || error !== undefined);
    const place =
      nearMiss && !isPlaced ? { file: nearMiss.file, line: nearMiss.line } : fault.place;
    const did = place ? describeLine(program, place, traced) : undefined;
    return { ...fault, place, did, linesRun: linesRun(turn) };
  }

  const { edit } = found;
  const place = { file: edit.file, line: edit.line };
  const slip = describeSlip(edit.kind, edit.names);
  const mend = { slip, change: changeOf(program, edit), checks: found.report.checks };
  // The usual cause was a guess, and this is not.
  return {
    ...fault,
    place,
    proved: true,
    cause: null,
    did: describeLine(program, place, traced),
    mend,
  };
}

/** The report again, with all that can be found out about where its first fault is. */
export async function locateFault(
  assignment: Assignment,
  program: Program,
  report: Report,
  context: SearchContext,
): Promise<Report> {
  const [first, ...others] = report.faults;
  if (!first) return report;
  const located = await locate(assignment, program, report, first, context);
  return { ...report, faults: [located, ...others] };
}
