import type { ComponentChildren, JSX } from 'preact';
import { RetryNotice } from '../common/RetryNotice.tsx';
import { useFinishLine } from '../finish-line/use-finish-line.tsx';
import { Editor } from './editor/Editor.tsx';
import { ReportView } from './report/ReportView.tsx';
import { Stepper } from './stepper/Stepper.tsx';
import { mayHaveDistantCause } from './terminal/endings.ts';
import type { Session } from './terminal/session.ts';
import { Terminal } from './terminal/Terminal.tsx';
import { Announcer } from './Announcer.tsx';
// As text, because Astro would put an imported stylesheet into every page that might load this.
import styles from './styles.css?inline';
import { Controls } from './Controls.tsx';
import { Divider } from './Divider.tsx';
import { useWorkbench, type Work } from './use-workbench.ts';
import { useResultFocus, useResultInSight } from './use-result-focus.ts';
import { markFor, OLD_NOTICES } from './view.ts';

interface Props extends Work {
  onEdit: (source: string, file: string) => void;
  /** Text in the source to scroll the editor to. */
  focus?: string;
  /** The slug of the lesson on this page. */
  lesson?: string;
  /** Shown until the first run or check. */
  welcome?: ComponentChildren;
  aboveTerminal?: (session: Session) => ComponentChildren;
  /** The lesson's own hint for a part that is not written yet. */
  hintFor?: (part: string) => ComponentChildren;
  /** Follows a review's `progress`. */
  afterProgress?: ComponentChildren;
  /** Follows the news that every check passed. */
  afterPass?: ComponentChildren;
  /** The program is the student's own and grows no further, so a pass leads to the finish line. */
  isFinal?: boolean;
  /** Given where the student may turn `playOnly` on. A report then offers it. */
  onPlayOnly?: () => void;
  /** The file's menu, and anything else that stands above the code. */
  children?: ComponentChildren;
}

/** A program beside what it does: the editor, and a terminal, a check report or the stepper. */
export function Workbench(props: Props): JSX.Element {
  const { program, onEdit } = props;
  const workbench = useWorkbench(props);
  const { view, job, isStale, shownReport } = workbench;
  const outcome = useResultInSight(workbench, isStale);
  const root = useResultFocus(workbench, isStale);
  const finish = useFinishLine(props, view);
  const isLineHidden = props.hidesErrorLine === true && view.kind === 'terminal';
  const isHelpNew = view.kind === 'report' && view.asked === 0 && shownReport?.help[0];

  /** For a button that is about to go. */
  function keepFocus(): void {
    root.current?.querySelector<HTMLElement>('.workbench-controls button')?.focus();
  }

  function checkPlayOnly(): void {
    keepFocus();
    props.onPlayOnly?.();
  }

  function retry(): void {
    keepFocus();
    job.failure?.retry();
  }

  return (
    <div class="workbench-room">
      <style>{styles}</style>
      <div ref={root} class="workbench">
        <div class="code-side">
          {props.children}
          <Editor
            program={program}
            focus={props.focus}
            mark={isStale || isLineHidden ? null : markFor(view, shownReport)}
            onEdit={onEdit}
            onRun={() => job.doing === null && workbench.run()}
          />
        </div>
        <Divider label="Height of the result" orientation="horizontal" property="--result-share" />
        <div ref={outcome} class="outcome">
          <Controls workbench={workbench} hasCheck={props.assignment !== undefined} />
          {isStale && <p class="old-notice">{OLD_NOTICES[view.kind]}</p>}
          <div class={isStale ? 'results old' : 'results'}>
            {job.failure && <RetryNotice message={job.failure.message} onRetry={retry} />}
            {view.kind === 'welcome' && <div class="welcome stack">{props.welcome}</div>}
            {view.kind === 'progress' && (
              <div class="stack progress">
                <p class="notice good">
                  <b>{view.text}</b>
                </p>
                {props.afterProgress}
              </div>
            )}
            {view.kind === 'terminal' && (
              <>
                {props.aboveTerminal?.(view.session)}
                <Terminal
                  session={view.session}
                  hidesErrorLine={isLineHidden}
                  onLine={workbench.type}
                />
                {props.assignment && mayHaveDistantCause(view.session.ending) && (
                  <p class="muted">
                    The cause may be on another line. <b>Check</b> looks for it.
                  </p>
                )}
              </>
            )}
            {view.kind === 'report' && shownReport && (
              <ReportView
                view={shownReport}
                search={workbench.search}
                isStale={isStale}
                lesson={props.lesson}
                hintFor={props.hintFor}
                onMove={workbench.move}
                onHelp={workbench.askForHelp}
                onStep={(fault) => workbench.step(fault.evidence.replay, fault)}
                onPlayOnly={props.onPlayOnly && checkPlayOnly}
              >
                {!isStale && props.afterPass} {finish.button}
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
          </div>
        </div>
      </div>
      {finish.dialog}
      <Announcer
        news={workbench.news}
        occasion={view}
        doing={job.doing}
        postscript={isHelpNew ? 'Help with this fault is ready.' : null}
      />
    </div>
  );
}
