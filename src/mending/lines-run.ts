import type { CheckContext, Fault } from '../checker/report.ts';
import type { Program } from '../python/protocol.ts';
import { eventsOf, startOfLastTurn } from '../python/transcript.ts';

export async function withLinesRun(
  fault: Fault,
  program: Program,
  { run, files }: CheckContext,
): Promise<Fault> {
  const [result] = await run([{ files, ...fault.evidence.replay, program, trace: true }]);
  if (!result?.trace) return fault;
  const start = startOfLastTurn(eventsOf(result));
  const steps = result.trace.steps.filter(({ eventCount }) => eventCount >= start);
  return { ...fault, linesRun: steps.map(({ place }) => place) };
}
