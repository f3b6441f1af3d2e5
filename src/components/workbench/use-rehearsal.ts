// A browser compiles Python and the checker only as they are used, so a first check is far slower
// than a later one. That work can be done while the student reads the task.
import { useEffect } from 'preact/hooks';
import type { Assignment } from '../../checker/assignment.ts';
import { checkProgram } from '../../checker/check-program.ts';
import type { Options } from '../../checker/report.ts';
import { programOf } from '../../python/program.ts';
import type { RunPython } from '../../python/protocol.ts';
import { courseFiles, pagePython } from '../../site/page-python.ts';

/** Long enough for a press that is already on its way to come first. */
const IDLE_MS = 200;
const REHEARSAL_MS = 2000;

export interface Rehearsal extends Options {
  /** The course's own starting file. A student's code is never run unasked. */
  readonly starter?: string;
  readonly assignment?: Assignment;
}

async function rehearse(
  { starter, assignment, settings }: Rehearsal,
  signal: AbortSignal,
): Promise<void> {
  if (!starter || !assignment) return;
  const [files] = await Promise.all([courseFiles(), pagePython().start()]);
  await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
  const run: RunPython = (requests) => pagePython().run(requests, signal);
  const end = performance.now() + REHEARSAL_MS;
  // The comment makes it a new program, so Python's compiler gets its practice too.
  for (let round = 0; performance.now() < end; round++)
    await checkProgram(assignment, programOf('starter.py', `${starter}\n# ${round}`), {
      run,
      files,
      settings,
    });
}

/** Checks the starting file again and again, unseen, for as long as nothing else is asked for. */
export function useRehearsal(rehearsal: Rehearsal, isIdle: boolean): void {
  useEffect(() => {
    const stopper = new AbortController();
    // The student's first job meets the same failure, and reports it.
    if (isIdle) rehearse(rehearsal, stopper.signal).catch(() => undefined);
    return () => stopper.abort();
  }, [isIdle]);
}
