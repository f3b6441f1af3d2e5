import type { ComponentChildren, JSX } from 'preact';
import { sourceOf } from '../../python/program.ts';
import type { CallResult } from '../../python/protocol.ts';
import { Editor } from './editor/Editor.tsx';
import { ReportView } from './report/ReportView.tsx';
import { Stepper } from './stepper/Stepper.tsx';
import { Terminal } from './terminal/Terminal.tsx';
import { Announcer } from './Announcer.tsx';
// As text, because Astro would put an imported stylesheet into every page that might load this.
import styles from './styles.css?inline';
import { Controls } from './Controls.tsx';
import { useWorkbench, type Work } from './use-workbench.ts';
import { useResultFocus } from './use-result-focus.ts';
import { useResultInSight } from './use-result-in-sight.ts';
import { isOutOfDate, markFor } from './view.ts';

interface Props extends Work {
  /** Left out, the code can only be read. */
  onEdit?: (source: string, file: string) => void;
  /** Text in the source to scroll the editor to. */
  focus?: string;
  /** The slug of the lesson on this page. */
  lesson?: string;
  /** Shown until the first run or check. */
  welcome?: ComponentChildren;
  /** Shown above the terminal, with the results of the probe's calls. */
  aboveTerminal?: (calls: readonly CallResult[]) => ComponentChildren;
  /** Follows the news that every check passed. */
  afterPass?: ComponentChildren;
  /** A strip along the bottom. */
  children?: ComponentChildren;
}

/** A program beside what it does: the editor, and a terminal, a check report or the stepper. */
export function Workbench(props: Props): JSX.Element {
  const { program, onEdit } = props;
  const workbench = useWorkbench(props);
  const { view, job } = workbench;
  const isStale = isOutOfDate(view, program);
  const outcome = useResultInSight(workbench, isStale);
  const root = useResultFocus(workbench, isStale);
  const mark = isStale ? null : markFor(view);
  const file = mark?.file ?? program.entry;

  function retry(): void {
    // The button that was pressed is about to go.
    root.current?.querySelector<HTMLElement>('.workbench-controls button')?.focus();
    job.failure?.retry();
  }

  return (
    <div class="workbench-room">
      <style>{styles}</style>
      <div ref={root} class="workbench">
        <Editor
          key={file}
          fileName={file}
          source={sourceOf(program, file)}
          focus={props.focus}
          mark={mark}
          onEdit={onEdit && ((source) => onEdit(source, file))}
          onRun={() => job.doing === null && workbench.run()}
        />
        <div ref={outcome} class="outcome">
          <Controls workbench={workbench} hasCheck={props.assignment !== undefined} />
          <div class="results">
            {job.failure && (
              <p class="notice bad row apart" role="alert">
                {job.failure.message}
                <button class="button small" onClick={retry}>
                  Try again
                </button>
              </p>
            )}
            {view.kind === 'welcome' && props.welcome}
            {view.kind === 'terminal' && (
              <>
                {props.aboveTerminal?.(view.session.calls)}
                <Terminal session={view.session} onLine={workbench.type} />
              </>
            )}
            {view.kind === 'report' && (
              <ReportView
                report={view.report}
                index={view.index}
                lesson={props.lesson}
                onMove={workbench.move}
                onStep={(fault) => workbench.step(fault.evidence.replay, 'last turn')}
              >
                {props.afterPass}
              </ReportView>
            )}
            {view.kind === 'stepper' && (
              <Stepper
                recording={view.recording}
                index={view.index}
                onMove={workbench.move}
                onClose={workbench.closeStepper}
              />
            )}
            {isStale && <p class="stale">The code has changed since. Run or check it again.</p>}
          </div>
        </div>
        {props.children}
      </div>
      <Announcer news={workbench.news} occasion={view} doing={job.doing} />
    </div>
  );
}
