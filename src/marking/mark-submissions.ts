import { CHECK_IDS, hangman } from '../assignments/hangman/hangman.ts';
import { checkProgram } from '../checker/check-program.ts';
import { type CheckContext, type Report } from '../checker/report.ts';
import { programOf } from '../python/program.ts';
import type { Python, RunPython } from '../python/protocol.ts';
import type { Mark, Submission } from './submission.ts';

export interface MarkingContext extends Omit<CheckContext, 'run'> {
  /** Nothing else may use it meanwhile. It is left stopped. */
  readonly python: Python;
  readonly signal?: AbortSignal;
  readonly onMark?: (mark: Mark) => void;
}

const NOTHING_TO_CHECK: Report = {
  verdict: 'unchecked',
  checks: CHECK_IDS.map((id) => ({ id, label: id, verdict: 'unchecked' })),
  parts: {},
  faults: [],
  missesAllowed: null,
  notes: [],
};

function checkUnlessStopped(source: string, context: MarkingContext): Promise<Report> {
  const { python, settings, files, signal } = context;
  // Left to itself, the checker would take a stopped run for a result and start Python again.
  const run: RunPython = async (requests) => {
    signal?.throwIfAborted();
    const results = await python.run(requests);
    signal?.throwIfAborted();
    return results;
  };
  return checkProgram(hangman, programOf(hangman.fileName, source), { run, settings, files });
}

/**
 * Checks each submission in turn; every run starts clean, so none can change another's result.
 * When the signal aborts, resolves with the marks so far. Rejects when Python cannot be loaded.
 */
export async function markSubmissions(
  submissions: readonly Submission[],
  context: MarkingContext,
): Promise<Mark[]> {
  const { python, signal, onMark } = context;
  const marks: Mark[] = [];
  const stop = (): void => python.stop();
  signal?.addEventListener('abort', stop);
  try {
    for (const submission of submissions) {
      const { source } = submission;
      const report = source === null ? NOTHING_TO_CHECK : await checkUnlessStopped(source, context);
      signal?.throwIfAborted();
      const mark = { submission, report };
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
