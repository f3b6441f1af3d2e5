import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeSize } from '../../../marking/limits.ts';
import { mayBlockDownloads } from '../../../site/download.ts';
import { readProgress } from '../../../work/progress-format.ts';
import type { SavedFile } from '../../../storage/work/saved-file.ts';
import { FilePicker } from '../../common/FilePicker.tsx';
import { Outcome, type Message } from '../Outcome.tsx';
import { downloadProgress, savedFileNamed } from './course-work.ts';
import { useImport } from './use-import.tsx';

type OpenedFile =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'refused'; readonly message: string };

/** The text of a file from the student's computer, however their editor encoded it. */
async function openFile(file: File, largest: number): Promise<OpenedFile> {
  const refuse = (why: string): OpenedFile => ({ kind: 'refused', message: `${file.name} ${why}` });
  if (file.size > largest) return refuse(`is too large: the limit is ${describeSize(largest)}.`);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refuse('could not be read.');
  const reader = await import('../../../words/decode-text.ts').catch(() => null);
  if (!reader) return refuse('could not be read. Check your connection, and reload the page.');
  const decoded = reader.decodeText(new Uint8Array(bytes));
  if (!decoded) return refuse('is not a text file.');
  if (decoded.text.trim() === '') return refuse('is empty.');
  return { kind: 'text', text: decoded.text };
}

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
        text: 'If no file arrived, this frame blocks downloads. Use Copy, in each editor’s File menu.',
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
