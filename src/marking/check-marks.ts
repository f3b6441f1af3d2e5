import { checkProgram, uncheckedReport } from '../checker/check-program.ts';
import type { CheckContext, Report } from '../checker/report.ts';
import { locateFault } from '../advice/locate.ts';
import type { Python, RunPython } from '../python/protocol.ts';
import type { Mark } from './mark.ts';
import type { Marked } from './sheet.ts';

export type Checked = Required<Pick<Mark, 'report' | 'isLocated'>>;

export interface MarkingContext extends Omit<CheckContext, 'run'> {
  readonly assignment: Marked;
  /** Each Python that it gives is used for nothing else, and is left stopped. */
  readonly createPython: () => Python;
  readonly cores: number;
  /** The machine's memory, in gigabytes. */
  readonly memory: number;
  /** Leaves out the search for each fault's line. */
  readonly verdictsOnly?: boolean;
  /** Finishes each row, with its line, before it starts on the next. */
  readonly rowByRow?: boolean;
  readonly signal?: AbortSignal;
  /** Called with a row's verdicts, and again when its fault has been located. */
  readonly onChecked?: (index: number, checked: Checked) => void;
}

const MOST_PYTHONS = 8;
/** A Python can grow to about 400 MB, and most of the memory is left for everything else. */
const GIGABYTES_FOR_A_PYTHON = 1;
/** Starting one costs as much as checking this many programs. */
const PROGRAMS_FOR_A_PYTHON = 8;

export function needsLocating({ report, isLocated }: Mark): boolean {
  return report !== undefined && report.faults.length > 0 && !isLocated;
}

/**
 * Does what is left to do for these rows: all the verdicts first, and then the lines. Every run
 * starts clean, so none can change another's result. When the signal aborts, resolves with the rows
 * as far as they got. Rejects when Python cannot be loaded.
 */
export async function checkMarks(start: readonly Mark[], context: MarkingContext): Promise<Mark[]> {
  const { assignment, createPython, cores, verdictsOnly, onChecked, settings, playOnly, files } =
    context;
  const marks = [...start];
  const unchecked = [...marks.keys()].filter((index) => !marks[index]?.report);
  const unlocated = [...marks.keys()].filter(
    (index) => marks[index] && needsLocating(marks[index]),
  );
  const queues = verdictsOnly ? [unchecked] : [unchecked, unlocated];
  if (context.rowByRow) queues.reverse();
  const wanted = Math.ceil((unchecked.length + unlocated.length) / PROGRAMS_FOR_A_PYTHON);
  const room = Math.max(Math.floor(context.memory / GIGABYTES_FOR_A_PYTHON), 1);
  const pythons = Array.from({ length: Math.min(wanted, cores, room, MOST_PYTHONS) }, createPython);
  const ending = new AbortController();
  const { signal } = ending;
  context.signal?.addEventListener('abort', () => ending.abort());
  signal.addEventListener('abort', () => pythons.forEach((python) => python.stop()));

  async function nextReport(
    { submission: { program, notes }, report }: Mark,
    run: RunPython,
  ): Promise<Report> {
    if (!program) return uncheckedReport(assignment, notes[0] ?? '');
    const options = { run, settings, playOnly, files };
    if (assignment.check) return assignment.check(program, options);
    return report
      ? locateFault(assignment, program, report, options)
      : checkProgram(assignment, program, options);
  }

  async function work(python: Python): Promise<void> {
    // A Python that cannot load ends the marking, and is no program's fault.
    const run: RunPython = (requests) =>
      python.run(requests, signal).catch((error) => {
        ending.abort(error);
        throw error;
      });
    for (;;) {
      const index = queues.find((queue) => queue.length > 0)?.shift();
      const mark = index === undefined ? undefined : marks[index];
      if (index === undefined || !mark) return;
      // One program that trips the checker must not cost the rest of the class their marks.
      const report = await nextReport(mark, run).catch(
        (error) =>
          mark.report ??
          uncheckedReport(assignment, `The checker failed on this program: ${String(error)}`),
      );
      signal.throwIfAborted();
      const checked = { report, isLocated: mark.report !== undefined };
      marks[index] = { ...mark, ...checked };
      if (needsLocating(marks[index])) unlocated.push(index);
      onChecked?.(index, checked);
    }
  }

  try {
    await Promise.all(pythons.map(work));
  } catch (error) {
    if (!context.signal?.aborted) throw error;
  } finally {
    ending.abort();
  }
  return marks;
}
