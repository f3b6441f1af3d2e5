import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { WORD_FILE } from '../../settings/settings.ts';
import { mayBlockDownloads } from '../../site/download.ts';
import { href } from '../../site/links.ts';
import { pythonFileName } from '../../storage/work/file-names.ts';
import type { SavedFile } from '../../storage/work/saved-file.ts';
import { unpackProgram } from '../../storage/work/saved-program.ts';
import { copyCode, downloadProgram } from './take-away.ts';
import { VersionsDialog, type FreshStart } from './VersionsDialog.tsx';

const NOTICE_MS = 10_000;

interface Props {
  file: SavedFile;
  freshStarts: readonly FreshStart[];
}

/** The workbench's bottom strip: where the work is kept, and the ways to take it elsewhere. */
export function SavedWork({ file, freshStarts }: Props): JSX.Element {
  const [notice, setNotice] = useState('');
  const [isChoosing, setIsChoosing] = useState(false);
  const [sending, setSending] = useState<typeof import('./another-device/SendDialog.tsx')>();

  useEffect(() => {
    const timer = setTimeout(() => setNotice(''), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  async function download(): Promise<void> {
    try {
      await downloadProgram(unpackProgram(file.source, pythonFileName(file.name)));
      if (mayBlockDownloads())
        setNotice('If no file arrived, downloads are blocked here. Use Copy.');
    } catch {
      setNotice('The zip could not be made. Check your connection, or use Copy.');
    }
  }

  async function copy(button: HTMLElement): Promise<void> {
    const isCopied = await copyCode(button.closest('.workbench') ?? button);
    setNotice(isCopied ? 'Copied.' : 'The code is selected. Copy it with Ctrl+C, or a long press.');
  }

  /** Compression and QR codes load only when they are asked for. */
  function send(): void {
    import('./another-device/SendDialog.tsx').then(setSending, () =>
      setNotice('That could not be downloaded. Check your connection, and reload the page.'),
    );
  }

  function restore(source: string): void {
    file.replace(source);
    setNotice('Done. What you had is under Earlier versions.');
  }

  return (
    <div class={file.isSaving ? 'saved-work' : 'saved-work bad'}>
      <p>
        <span hidden={notice !== '' || !file.isSaving}>
          Your work is saved in this browser only.
        </span>
        <b role="status">
          {!file.isSaving &&
            'Not saving: this browser’s storage is full or switched off. Download your work before you leave. '}
          {notice || null}
        </b>
      </p>
      <div class="row">
        <button class="button small" onClick={() => void download()}>
          Download
        </button>
        <button class="button small" onClick={({ currentTarget }) => void copy(currentTarget)}>
          Copy
        </button>
        <button class="button small" aria-haspopup="dialog" onClick={() => setIsChoosing(true)}>
          Earlier versions
        </button>
        <button class="button small" aria-haspopup="dialog" onClick={send}>
          Continue on another device
        </button>
        {file.source.includes(WORD_FILE) && (
          <a href={href(WORD_FILE)} download>
            {WORD_FILE}
          </a>
        )}
      </div>
      {sending && <sending.SendDialog file={file} onClose={() => setSending(undefined)} />}
      {isChoosing && (
        <VersionsDialog
          file={file}
          freshStarts={freshStarts}
          onChoose={restore}
          onClose={() => setIsChoosing(false)}
        />
      )}
    </div>
  );
}
