import { useEffect, useRef, useState } from 'preact/hooks';
import type { Assignment } from '../../checker/assignment.ts';
import { checkProgram } from '../../checker/check-program.ts';
import type { Fault, Report } from '../../checker/report.ts';
import type { CallResult, FunctionCall, Program, Script } from '../../python/protocol.ts';
import { isSameProgram } from '../../python/program.ts';
import { randomSeed } from '../../site/random-seed.ts';
import { describeReport } from './report/describe-report.ts';
import { describeSnapshot, indexOfFault } from './stepper/snapshots.ts';
import { isWorthProbing } from './terminal/endings.ts';
import { continueSession, describeLastTurn, type Session } from './terminal/session.ts';
import { runOne, usePythonJob, type PythonJob } from './use-python-job.ts';
import { useRehearsal, type Rehearsal } from './use-rehearsal.ts';
import { isSearched, showReport, type ShownReport } from './report/shown-report.ts';
import { useFaultSearch, type Search } from './use-fault-search.ts';
import { isOutOfDate, reportBehind, type View } from './view.ts';

export interface Review {
  readonly report: Report;
  /** Shown in place of the report, whose faults are in work that has not been asked for yet. */
  readonly progress?: string;
}

export interface Work extends Rehearsal {
  readonly program: Program;
  /** For a marker, who need not ask for each step. */
  readonly givesAllHelp?: boolean;
  /** For a student who is to find a run's failing line in its traceback. */
  readonly hidesErrorLine?: boolean;
  /** A report to open on. */
  readonly report?: Report;
  /** Left out, there is no Check button. */
  readonly assignment?: Assignment;
  /** Calls that Run makes as well, and what to read aloud about their results. */
  readonly probe?: {
    readonly calls: readonly FunctionCall[];
    readonly describe: (results: readonly CallResult[]) => string;
  };
  readonly onRan?: (program: Program) => void;
  /** A lesson's say in how a report is shown. */
  readonly review?: (program: Program, report: Report) => Promise<Review>;
  readonly onChecked?: (program: Program, report: Report) => void;
}

/** A view, with the words that announce it and whether it should take the focus. */
export interface Showing {
  readonly view: View;
  readonly news: string;
  readonly takesFocus?: boolean;
  /** True straight after Run, Check or Step through. */
  readonly isNewResult?: boolean;
}

export interface WorkbenchState extends Showing {
  readonly job: PythonJob;
  /** True when the code has been edited since the view was made from it. */
  readonly isStale: boolean;
  readonly shownReport: ShownReport | null;
  readonly search: Search | null;
  readonly canStop: boolean;
  readonly run: () => void;
  readonly type: (line: string) => void;
  readonly stop: () => void;
  readonly check: () => void;
  readonly askForHelp: () => void;
  readonly step: (script: Script, fault?: Fault) => void;
  readonly move: (index: number) => void;
  readonly closeStepper: () => void;
}

/** What Run, Stop, Check and the stepper do. */
export function useWorkbench(work: Work): WorkbenchState {
  const { program, assignment, settings, playOnly, report, probe } = work;
  const job = usePythonJob();
  const [showing, show] = useState<Showing>({
    view: report ? { kind: 'report', program, report, index: 0, asked: 0 } : { kind: 'welcome' },
    news: '',
  });
  const { view } = showing;
  useRehearsal(work, view.kind === 'welcome' && job.doing === null);
  const isStale = isOutOfDate(view, program);
  const open = reportBehind(view);
  const fault = open?.report.faults[0];
  const searched = open && fault && isSearched(fault) ? open.report : null;
  const finder = useFaultSearch(
    work,
    open && !searched ? open.report : null,
    open !== null && !isSameProgram(open.program, program),
  );
  const search: Search | null = searched ? { kind: 'done', report: searched } : finder.search;
  const shownReport =
    open &&
    showReport(work.givesAllHelp ? { ...open, asked: Infinity } : open, search, settings.answers);
  const waiting =
    view.kind === 'terminal' && view.session.ending.kind === 'waiting' && view.session;
  // Ahead of the view while a replay is under way, so that a quick typist loses no line.
  const typed = useRef<readonly string[]>([]);

  const lastPlayOnly = useRef(playOnly);

  function run(): void {
    finder.stop();
    job.start('Running…', async ({ run, files }) => {
      const request = {
        program,
        files: { ...files, ...assignment?.files },
        lines: [],
        seed: randomSeed(),
      };
      const { events, ending } = await runOne(run, request);
      const { calls = [] } =
        probe && isWorthProbing(ending)
          ? await runOne(run, { ...request, calls: probe.calls })
          : {};
      const session: Session = { request, events, ending, calls, hasDiverged: false };
      const told =
        work.hidesErrorLine && ending.kind === 'error'
          ? ending.error.traceback
          : describeLastTurn(session);
      const news = `${probe?.describe(calls) ?? ''}\n${told}`;
      typed.current = [];
      show({ view: { kind: 'terminal', session }, news, takesFocus: true, isNewResult: true });
      work.onRan?.(program);
    });
  }

  function type(line: string): void {
    if (!waiting) return;
    typed.current = [...typed.current, line];
    const request = { ...waiting.request, lines: typed.current };
    job.start('Running…', async ({ run }) => {
      const session = continueSession(waiting, request, await runOne(run, request));
      show({ view: { kind: 'terminal', session }, news: describeLastTurn(session) });
    });
  }

  function stop(): void {
    finder.stop();
    job.stop();
    const stopped = waiting && { ...waiting, ending: { kind: 'stopped' } as const };
    show({ view: stopped ? { kind: 'terminal', session: stopped } : view, news: 'Stopped.' });
  }

  function check(): void {
    if (!assignment) return;
    finder.stop();
    job.start('Checking…', async (context) => {
      const found = await checkProgram(assignment, program, { ...context, settings, playOnly });
      const { report, progress } = (await work.review?.(program, found)) ?? { report: found };
      const view: View = progress
        ? { kind: 'progress', program, text: progress }
        : { kind: 'report', program, report, index: 0, asked: 0 };
      show({ view, news: progress ?? describeReport(report), isNewResult: true });
      work.onChecked?.(program, report);
    });
  }

  // A report made with the switch the other way would no longer be what Check gives.
  useEffect(() => {
    if (open && lastPlayOnly.current !== playOnly) check();
    lastPlayOnly.current = playOnly;
  }, [playOnly]);

  function step(script: Script, fault?: Fault): void {
    job.start('Recording each line…', async ({ run, files }) => {
      // The code as it is now, so that the lines are those in the editor.
      const request = { files: { ...files, ...assignment?.files }, ...script, program };
      const result = await runOne(run, { ...request, trace: true });
      const index = fault ? indexOfFault(result, fault, !isStale) : 0;
      const recording = { program, result };
      const news = describeSnapshot(recording, index);
      const stepper: View = { kind: 'stepper', recording, index, opener: view };
      show({ view: stepper, news, takesFocus: true, isNewResult: true });
    });
  }

  function move(index: number): void {
    if (view.kind === 'stepper') {
      show({ view: { ...view, index }, news: describeSnapshot(view.recording, index) });
    } else if (view.kind === 'report') {
      show({ view: { ...view, index, asked: 0 }, news: view.report.faults[index]?.title ?? '' });
    }
  }

  function askForHelp(): void {
    if (view.kind === 'report') show({ view: { ...view, asked: view.asked + 1 }, news: '' });
  }

  function closeStepper(): void {
    if (view.kind === 'stepper') show({ view: view.opener, news: '', takesFocus: true });
  }

  const canStop = job.doing !== null || waiting !== false || search?.kind === 'searching';
  const actions = { run, type, stop, check, askForHelp, step, move, closeStepper };
  return { ...showing, ...actions, job, isStale, shownReport, search, canStop };
}
