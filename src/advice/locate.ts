// Says where a report's faults are, but only as far as there is good reason to.
import { examplesOf, type Assignment } from '../checker/assignment.ts';
import type { CheckContext, Fault, Report } from '../checker/report.ts';
import { isSyntaxError } from '../python/explain-error.ts';
import type { Place, Program, TraceStep } from '../python/protocol.ts';
import { changeOf, isSketched, type Link } from './chain.ts';
import type { Scene } from './edits.ts';
import { describeLine } from './failing-turn.ts';
import { functionOf, type Proof, type Trouble } from './proof.ts';
import { Search, sieveFor } from './search.ts';
import { slipsOf } from './slips/report-slips.ts';
import { describeSlip, stopsPython, type Slip } from './slips/slip.ts';
import { Trials } from './trials.ts';
import { emptyLoop, emptyStep, missingTest, stepFor, stubFor, type Gap } from './unwritten.ts';

export interface SearchContext extends CheckContext {
  /** Told how much of the budget has gone, from 0 to 1, and what is known so far. */
  readonly onProgress?: (share: number, report: Report) => void;
}

/** Where code seems to be missing, the search looks only for common slips that would mimic that. */
const SHARE_FOR_A_GAP = 0.2;

/** Without a search, only Python's own error places a fault. */
function placedByError(fault: Fault, assignment: Assignment, program: Program): Fault {
  const called = functionOf(fault);
  const step = stepFor(program, assignment, fault);
  const within = called ? `\`${called}\`` : step && `the step “${step.comment}”`;
  const place = fault.evidence.error?.place ?? null;
  return { ...fault, place, basis: place ? 'error' : 'none', ...(within && { within }) };
}

const placesOf = (steps: readonly TraceStep[]): Place[] => steps.map(({ place }) => place);

/** The slip that is nearest to what went wrong, of those in code that the failing run reached. */
function placedBySlip(fault: Fault, program: Program, report: Report, scene: Scene): Fault {
  const { error, call } = fault.evidence;
  const isUnread = error !== undefined && isSyntaxError(error);
  const slips = slipsOf(program, report).filter((slip) =>
    isUnread ? stopsPython(slip) : slip.kind !== 'stub',
  );
  const slipNear = (places: readonly Place[], lines: number): (Slip & Place) | undefined =>
    slips.find((slip) =>
      places.some(({ file, line }) => file === slip.file && Math.abs(line - slip.line) <= lines),
    );
  const inTurn = scene.turn.filter(({ functionName }) => !call || functionName !== '<module>');
  const inGame = call ? inTurn : (scene.traced.trace?.steps ?? []);
  const slip =
    slipNear(error?.place ? [error.place] : [], isUnread ? 3 : 0) ??
    slipNear(placesOf(inTurn), 0) ??
    slipNear(placesOf(inGame), 1) ??
    // No run can reach a test that never runs.
    slips.find(({ kind }) => kind === 'too-deep' && !call && !error);
  if (!slip) return fault;
  const place = { file: slip.file, line: slip.line };
  const proved = fault.proved && slip.line === error?.place?.line;
  return { ...fault, place, proved, basis: 'slip', remark: describeSlip(slip) };
}

function unwritten(fault: Fault, gap: Gap): Fault {
  return { ...fault, ...gap, basis: 'unwritten', cause: null };
}

async function mended(fault: Fault, { chain, report }: Proof, trouble: Trouble): Promise<Fault> {
  const { assignment, trials } = trouble;
  const sentencesOf = ({ edits }: Link): string =>
    [...new Set(edits.map(({ sentence }) => sentence))].join(' ');
  const written = chain.filter((link) => !isSketched(link));
  const [first, ...later] = written.map((link) => ({
    slip: sentencesOf(link),
    change: changeOf(trials.program, link),
  }));
  const [link] = chain;
  if (!link) return fault;
  const place = { file: link.file, line: link.line };
  if (!first || isSketched(link)) return unwritten(fault, { place, remark: sentencesOf(link) });
  const { checks } =
    written.length < chain.length ? await trials.check(assignment, written, []) : report;
  const mend = { ...first, ...(later.length > 0 && { later }), checks };
  // The usual cause was a guess, and this is not.
  return { ...fault, place, basis: 'change', remark: undefined, proved: true, cause: null, mend };
}

async function locate(
  trouble: Trouble,
  tell: (share: number, fault: Fault) => void,
): Promise<Fault> {
  const { assignment, report, trials } = trouble;
  const { program } = trials;
  const seen = placedByError(trouble.fault, assignment, program);
  const sieve = await sieveFor(trouble, [], trouble.fault);
  if (!sieve) return seen;
  const stub = stubFor(program, report, seen, sieve.traced.trace?.steps ?? []);
  if (stub) return unwritten(seen, stub);

  const withDeeds = (fault: Fault): Fault =>
    fault.place && fault.basis !== 'unwritten'
      ? { ...fault, did: describeLine(program, fault.place, sieve.traced) }
      : fault;
  const read = placedBySlip(seen, program, report, sieve);
  const gap =
    seen.basis === 'none' &&
    (emptyStep(stepFor(program, assignment, seen)) ??
      emptyLoop(program, sieve.turn) ??
      missingTest(program, seen, sieve.turn));
  const soFar = withDeeds(read);
  const proof = await new Search(trouble, sieve).run(gap ? SHARE_FOR_A_GAP : 1, (share) =>
    tell(share, soFar),
  );
  if (proof) return withDeeds(await mended(seen, proof, trouble));
  return gap && read.basis === 'none' ? unwritten(seen, gap) : soFar;
}

/** The report again, with all that can be found out about where its first fault is. */
export async function locateFault(
  assignment: Assignment,
  program: Program,
  report: Report,
  context: SearchContext,
): Promise<Report> {
  const [fault] = report.faults;
  if (!fault) return report;
  const others = report.faults.slice(1).map((each) => placedByError(each, assignment, program));
  const ledBy = (first: Fault): Report => ({ ...report, faults: [first, ...others] });
  const trials = new Trials(program, {
    ...context,
    files: { ...context.files, ...assignment.files },
  });
  const hasSpare = assignment.spare ? examplesOf(assignment.spare, fault.part).length > 0 : false;
  const trouble = { assignment, report, fault, trials, hasSpare };
  return ledBy(await locate(trouble, (share, soFar) => context.onProgress?.(share, ledBy(soFar))));
}
