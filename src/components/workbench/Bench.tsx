import type { ComponentChildren, JSX } from 'preact';
import type { CallResult } from '../../python/protocol.ts';
import { Editor } from './editor/Editor.tsx';
import { ReportView } from './report/ReportView.tsx';
import { Stepper } from './stepper/Stepper.tsx';
import { Terminal } from './terminal/Terminal.tsx';
import { Announcer } from './Announcer.tsx';
// As text, because Astro would put an imported stylesheet into every page that might load this.
import styles from './styles.css?inline';
import { Controls } from './Controls.tsx';
import { useBench, type Program } from './use-bench.ts';
import { useResultFocus } from './use-result-focus.ts';
import { useResultInSight } from './use-result-in-sight.ts';
import { isOutOfDate, markFor } from './view.ts';

interface Props extends Program {
  /** Left out, the code can only be read. */
  onEdit?: (source: string) => void;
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

/** A Python file beside what it does: the editor, and a terminal, a check report or the stepper. */
export function Bench(props: Props): JSX.Element {
  const { fileName, source } = props;
  const bench = useBench(props);
  const { view, job } = bench;
  const isStale = isOutOfDate(view, source);
  const outcome = useResultInSight(bench, isStale);
  const root = useResultFocus(bench, isStale);

  function retry(): void {
    // The button that was pressed is about to go.
    root.current?.querySelector<HTMLElement>('.bench-controls button')?.focus();
    job.failure?.retry();
  }

  return (
    <div class="bench-room">
      <style>{styles}</style>
      <div ref={root} class="bench">
        <Editor
          fileName={fileName}
          source={source}
          focus={props.focus}
          mark={isStale ? null : markFor(view)}
          onEdit={props.onEdit}
          onRun={() => job.doing === null && bench.run()}
        />
        <div ref={outcome} class="outcome">
          <Controls bench={bench} hasCheck={props.check !== undefined} />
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
                <Terminal session={view.session} onLine={bench.type} />
              </>
            )}
            {view.kind === 'report' && (
              <ReportView
                report={view.report}
                place={view.place}
                lesson={props.lesson}
                onMove={bench.move}
                onStep={(fault) => bench.step(fault.evidence.replay, 'last turn')}
              >
                {props.afterPass}
              </ReportView>
            )}
            {view.kind === 'stepper' && (
              <Stepper
                recording={view.recording}
                place={view.place}
                onMove={bench.move}
                onClose={bench.closeStepper}
              />
            )}
            {isStale && <p class="stale">The code has changed since. Run or check it again.</p>}
          </div>
        </div>
        {props.children}
      </div>
      <Announcer news={bench.news} occasion={view} doing={job.doing} />
    </div>
  );
}
