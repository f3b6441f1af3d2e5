import type { Assignment } from '../checker/assignment.ts';
import { checkProgram, uncheckedReport } from '../checker/check-program.ts';
import { type CheckContext, type Report } from '../checker/report.ts';
import { locateFault } from '../mending/locate.ts';
import { programOf } from '../python/program.ts';
import type { Python, RunPython } from '../python/protocol.ts';
import type { Mark, Submission } from './submission.ts';

export interface MarkingContext extends Omit<CheckContext, 'run'> {
  readonly assignment: Assignment;
  /** Nothing else may use it meanwhile. It is left stopped. */
  readonly python: Python;
  readonly signal?: AbortSignal;
  readonly onMark?: (mark: Mark) => void;
}

/**
 * Checks each submission in turn; every run starts clean, so none can change another's result.
 * When the signal aborts, resolves with the marks so far. Rejects when Python cannot be loaded.
 */
export async function markSubmissions(
  submissions: readonly Submission[],
  { assignment, python, signal, onMark, ...options }: MarkingContext,
): Promise<Mark[]> {
  // Left to itself, the checker would take a stopped run for a result and start Python again.
  const run: RunPython = async (requests) => {
    signal?.throwIfAborted();
    const results = await python.run(requests);
    signal?.throwIfAborted();
    return results;
  };

  async function reportOn({ source, notes }: Submission): Promise<Report> {
    if (source === null) return uncheckedReport(assignment, notes[0] ?? '');
    const program = programOf(assignment.fileName, source);
    const context = { ...options, run };
    return locateFault(
      assignment,
      program,
      await checkProgram(assignment, program, context),
      context,
    );
  }

  const marks: Mark[] = [];
  const stop = (): void => python.stop();
  signal?.addEventListener('abort', stop);
  try {
    for (const submission of submissions) {
      const mark = { submission, report: await reportOn(submission) };
      signal?.throwIfAborted();
      marks.push(mark);
      onMark?.(mark);
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
  } finally {
    signal?.removeEventListener('abort', stop);
    stop();
  }
  return marks;
}
