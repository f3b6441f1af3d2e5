import { EditorView } from '@codemirror/view';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { programOf } from '../../../python/program.ts';
import { DEFAULT_SETTINGS } from '../../../settings/settings.ts';
import { randomSeed } from '../../../site/random-seed.ts';
import { Announcer } from '../../workbench/Announcer.tsx';
import { Editor } from '../../workbench/editor/Editor.tsx';
import { Stepper } from '../../workbench/stepper/Stepper.tsx';
import { Terminal } from '../../workbench/terminal/Terminal.tsx';
import { useResultFocus } from '../../workbench/use-result-focus.ts';
import { useWorkbench } from '../../workbench/use-workbench.ts';
import { isOutOfDate, markFor, type View } from '../../workbench/view.ts';
import { mount } from '../roots.ts';
import { ACTIONS, type Action } from './actions.ts';
import workbenchStyles from '../../workbench/styles.css?inline';
import styles from './example.css?inline';

interface Props {
  fileName: string;
  code: string;
  /** What the page showed under the code before it woke. */
  output: string;
}

/** The workbench's editor, terminal and stepper, in the room that an example's text took. */
function LiveExample({ fileName, code, output }: Props): JSX.Element {
  const [source, setSource] = useState(code);
  const [cleared, setCleared] = useState<View>();
  const program = programOf(fileName, source);
  const workbench = useWorkbench({ program, settings: DEFAULT_SETTINGS });
  const { job } = workbench;
  const view: View = workbench.view === cleared ? { kind: 'welcome' } : workbench.view;
  const session = view.kind === 'terminal' ? view.session : undefined;
  const isStale = view.kind === 'welcome' ? source !== code : isOutOfDate(view, program);
  const root = useResultFocus(workbench, isStale);
  const focusOn = (selector: string): void =>
    root.current?.querySelector<HTMLElement>(selector)?.focus();

  function act(action: Action): void {
    if (action === 'edit') return focusOn('.cm-content');
    if (job.doing !== null) return;
    if (action === 'run') workbench.run();
    else workbench.step(session?.request ?? { lines: [], seed: randomSeed() });
  }

  function stop(): void {
    focusOn('[value="run"]');
    workbench.stop();
  }

  function reset({ detail }: MouseEvent): void {
    // The second half of a double click on Stop, whose place this button takes.
    if (detail > 1) return;
    focusOn('[value="run"]');
    setSource(code);
    setCleared(workbench.view);
  }

  function closeStepper(): void {
    focusOn('[value="step"]');
    setCleared(workbench.view);
  }

  const hasPrinted = session?.ending.kind === 'finished' && session.events.length > 0;
  return (
    <div ref={root} class="awake">
      <style>{workbenchStyles + styles}</style>
      <Editor
        program={program}
        mark={isStale ? null : markFor(view, null)}
        onEdit={setSource}
        onRun={() => act('run')}
      />
      <div class="example-bar row live">
        {(Object.keys(ACTIONS) as Action[]).map((action) => (
          <button class="button small" value={action} onClick={() => act(action)}>
            {ACTIONS[action]}
          </button>
        ))}
        {workbench.canStop ? (
          <button key="stop" class="button small stop" onClick={stop}>
            Stop
          </button>
        ) : (
          (source !== code || view.kind !== 'welcome') && (
            <button key="reset" class="button small" onClick={reset}>
              Reset
            </button>
          )
        )}
        {job.doing !== null && <span class="doing">{job.doing}</span>}
      </div>
      {job.failure && (
        <p class="notice bad" role="alert">
          {job.failure.message}
        </p>
      )}
      <div class={`printed${hasPrinted ? ' has-printed' : ''}`}>
        {view.kind === 'welcome' && (
          <>
            <span class="eyebrow">Prints</span>
            <samp>{isStale ? output.replaceAll(/.+/g, ' ').replace(' ', '?') : output}</samp>
          </>
        )}
        {session && (
          <>
            <span class="eyebrow" key={session.request.seed}>
              Printed
            </span>
            <Terminal session={session} onLine={workbench.type} />
          </>
        )}
        {view.kind === 'stepper' && (
          <Stepper
            recording={view.recording}
            index={view.index}
            onMove={workbench.move}
            onClose={closeStepper}
          />
        )}
      </div>
      {isStale && view.kind !== 'welcome' && (
        <p class="stale">The code has changed since. Run it again.</p>
      )}
      <Announcer news={workbench.news} occasion={workbench.view} doing={job.doing} />
    </div>
  );
}

/** Puts the working example in place of its text, and does what the click asked of it. */
export function mountExample(place: HTMLElement, click: MouseEvent): void {
  const name = place.dataset.asleep;
  // A second click can arrive while the first is still loading.
  if (name === undefined) return;
  delete place.dataset.asleep;
  const textOf = (selector: string): string => place.querySelector(selector)?.textContent ?? '';
  const example = { fileName: `${name}.py`, code: textOf('pre'), output: textOf('samp') };
  const focused = document.activeElement;
  // A reader who went on to something else while this loaded is left there.
  const isStillHere = place.contains(focused) || focused?.contains(place) === true;
  place.replaceChildren();
  mount(<LiveExample {...example} />, place);

  const editor = EditorView.findFromDOM(place);
  editor?.dispatch({ selection: { anchor: example.code.length } });
  const action = (click.target as Element).closest('button')?.value;
  const button = place.querySelector<HTMLElement>(`button[value="${action}"]`);
  if (isStillHere) button?.focus({ preventScroll: true });
  if (isStillHere || action !== 'edit') button?.click();
  if (button || !isStillHere) return;

  const point = { x: click.pageX - scrollX, y: click.pageY - scrollY };
  editor?.dispatch({ selection: { anchor: editor.posAtCoords(point, false) } });
  editor?.focus();
}
