import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../dialogue/wording.ts';
import { describeSavedFile } from '../../../storage/work/file-names.ts';
import { filesReplacedBy, importProgress } from '../../../storage/work/progress-file.ts';
import type { Progress } from '../../../work/progress-format.ts';
import type { SavedFile } from '../../../storage/work/saved-file.ts';
import { Dialog } from '../../common/Dialog.tsx';
import type { Message } from '../Outcome.tsx';

const NO_ROOM =
  'Not everything could be imported: this browser’s storage is full or switched off. Keep your progress file or link.';

function ReplaceDialog(props: {
  names: string[];
  onAnswer: (isYes: boolean) => void;
}): JSX.Element {
  return (
    <Dialog labelledBy="replace-code" onClose={(answer) => props.onAnswer(answer === 'yes')}>
      <form method="dialog" class="stack">
        <h2 id="replace-code">Replace the code that is here?</h2>
        <p>This browser has different code for:</p>
        <ul>
          {props.names.map((name) => (
            <li>{describeSavedFile(name)}</li>
          ))}
        </ul>
        <p>
          If you replace it, the old code is kept under <b>Earlier versions</b>, in the editor’s
          File menu.
        </p>
        <div class="row">
          <button class="button">Cancel</button>
          <button class="button primary" value="yes">
            Replace it
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** Takes in progress from elsewhere, and asks first if different code would be replaced. Render `question`. */
export function useImport(
  open: (name: string) => SavedFile,
  tell: (message: Message) => void,
): { offer: (progress: Progress) => void; question: JSX.Element | null } {
  const [waiting, setWaiting] = useState<{ progress: Progress; replaced: string[] } | null>(null);

  function take(progress: Progress, isReplacing: boolean): void {
    if (!importProgress(progress, open)) return tell({ tone: 'bad', text: NO_ROOM });
    const news = `Imported ${count(progress.files.length, 'file')} and ${count(progress.done.length, 'finished lesson')}.`;
    const text = isReplacing ? `${news} The old code is under Earlier versions.` : news;
    tell({ tone: 'good', text });
  }

  function offer(progress: Progress): void {
    const replaced = filesReplacedBy(progress, open);
    if (replaced.length > 0) setWaiting({ progress, replaced });
    else take(progress, false);
  }

  function answer(isYes: boolean): void {
    setWaiting(null);
    if (waiting && isYes) take(waiting.progress, true);
    else tell({ tone: 'good', text: 'Nothing was imported. Your code here has not changed.' });
  }

  return {
    offer,
    question: waiting && <ReplaceDialog names={waiting.replaced} onAnswer={answer} />,
  };
}
