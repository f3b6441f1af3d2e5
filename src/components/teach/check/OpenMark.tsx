import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { hangman } from '../../../assignments/hangman/hangman.ts';
import { programOf } from '../../../python/program.ts';
import type { Mark } from '../../../marking/submission.ts';
import type { Settings } from '../../../settings/settings.ts';
import { pagePython } from '../../../site/page-python.ts';
import type { Workbench } from '../../workbench/Workbench.tsx';

interface Props {
  mark: Mark;
  settings: Settings;
  /** Left out at either end of the sheet. */
  onPrevious?: () => void;
  onNext?: () => void;
  onClose: () => void;
}

type Loading = { Viewer: typeof Workbench } | 'loading' | 'failed';

function Program({ mark, settings }: Pick<Props, 'mark' | 'settings'>): JSX.Element | null {
  const [loading, setLoading] = useState<Loading>('loading');
  const { source } = mark.submission;

  useEffect(() => {
    import('../../workbench/Workbench.tsx').then(
      (module) => setLoading({ Viewer: module.Workbench }),
      () => setLoading('failed'),
    );
    // A program that is still running must not hold up the next student's.
    return () => pagePython().stop();
  }, []);

  if (source === null) return null;
  if (loading === 'loading') return <p class="muted">Opening the program…</p>;
  if (loading !== 'failed') {
    const program = programOf(hangman.fileName, source);
    return (
      <loading.Viewer
        program={program}
        assignment={hangman}
        report={mark.report}
        settings={settings}
      />
    );
  }
  return (
    <>
      <p class="notice bad">The viewer could not be loaded, so you can only read the program.</p>
      <pre tabIndex={0}>{source}</pre>
    </>
  );
}

/** Following a fault's link to its lesson must not cost the mark sheet. */
function keepThisPage({ target }: MouseEvent): void {
  if (target instanceof Element) target.closest('a')?.setAttribute('target', '_blank');
}

export function OpenMark({ mark, settings, onPrevious, onNext, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const { student, path, notes } = mark.submission;
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog ref={dialog} class="open-mark card" aria-labelledby="open-student" onClose={onClose}>
      <div class="stack" onClick={keepThisPage}>
        <header class="row apart">
          <div aria-live="polite">
            <h2 id="open-student">{student}</h2>
            <p class="muted">{path}</p>
          </div>
          <div class="row">
            <button
              class="button small"
              aria-label="Previous student"
              aria-disabled={!onPrevious}
              onClick={onPrevious}
            >
              Previous
            </button>
            <button
              class="button small"
              aria-label="Next student"
              aria-disabled={!onNext}
              onClick={onNext}
            >
              Next
            </button>
            <button class="button small" onClick={() => dialog.current?.close()}>
              Close
            </button>
          </div>
        </header>
        {notes.map((note) => (
          <p class="notice">{note}</p>
        ))}
        <Program key={mark} mark={mark} settings={settings} />
      </div>
    </dialog>
  );
}
