import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { mayBlockDownloads } from '../../../site/download.ts';
import { readProgress } from '../../../storage/work/progress-file.ts';
import type { SavedFile } from '../../../storage/work/saved-file.ts';
import { FilePicker } from '../../common/FilePicker.tsx';
import { downloadProgress, savedFileNamed } from './course-work.ts';
import { openFile } from './open-file.ts';
import { Outcome, type Message } from '../Outcome.tsx';
import { useImport } from './use-import.tsx';

interface Props {
  /** The saved files that are open on this page. */
  onPage: readonly SavedFile[];
}

/** More than a browser's storage holds, so no real export is refused. */
const LARGEST_PROGRESS = 20 * 1024 * 1024;

export function ProgressTransfer({ onPage }: Props): JSX.Element {
  const [message, setMessage] = useState<Message | null>(null);
  const { offer, question } = useImport((name) => savedFileNamed(name, onPage), setMessage);

  function exportAll(): void {
    downloadProgress(onPage);
    if (mayBlockDownloads()) {
      setMessage({
        tone: 'good',
        text: 'If no file arrived, this frame blocks downloads. Use Copy, below each editor.',
      });
    }
  }

  async function importAll(file: File): Promise<void> {
    const opened = await openFile(file, LARGEST_PROGRESS);
    const read = opened.kind === 'text' ? readProgress(opened.text) : opened;
    if (read.kind === 'refused') {
      return setMessage({ tone: 'bad', text: `${read.message} Nothing here has changed.` });
    }
    offer(read.progress);
  }

  return (
    <section class="card stack screen-only" aria-labelledby="progress">
      <h2 id="progress">Take your progress with you</h2>
      <p>
        Your work stays in this browser, and school computers often delete it. Export one file with
        your code from every lesson, its earlier versions and the lessons you have finished. Import
        it on any computer to continue.
      </p>
      <div class="row">
        <button class="button" onClick={exportAll}>
          Export progress
        </button>
        <FilePicker
          label="Import progress"
          onPick={([picked]) => picked && void importAll(picked)}
        />
      </div>
      <Outcome message={message} />
      {question}
    </section>
  );
}
