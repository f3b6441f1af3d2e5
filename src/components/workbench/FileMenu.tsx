import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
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
  /** More buttons for the menu. */
  children?: ComponentChildren;
}

/** Where the work is kept, its earlier versions, and the ways to take it elsewhere. */
export function FileMenu({ file, freshStarts, children }: Props): JSX.Element {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const [notice, setNotice] = useState('');
  const [choosing, setChoosing] = useState<{ opensOn?: FreshStart }>();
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

  async function copy(): Promise<void> {
    const isCopied = await copyCode(opener.current?.closest('.workbench') ?? document.body);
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

  /** Before the chosen button acts, so that a dialog gives the focus back to something in sight. */
  function close({ currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.hidePopover();
    opener.current?.focus();
  }

  return (
    <>
      <p class="not-saving" role="status">
        {!file.isSaving &&
          'Not saving: this browser’s storage is full or switched off. Before you leave, choose Download in the File menu.'}
      </p>
      <div class="file-menu">
        <button ref={opener} class="button small opens-menu" popovertarget={id}>
          File
        </button>
        <div id={id} class="menu" popover="auto" onClickCapture={close}>
          <button onClick={() => void download()}>Download</button>
          {file.source.includes(WORD_FILE) && (
            <a href={href(WORD_FILE)} download>
              Download {WORD_FILE}
            </a>
          )}
          <button onClick={() => void copy()}>Copy</button>
          <button aria-haspopup="dialog" onClick={send}>
            Continue on another device
          </button>
          {children}
          <button aria-haspopup="dialog" onClick={() => setChoosing({})}>
            Earlier versions
          </button>
          {freshStarts.length > 0 && (
            <button
              aria-haspopup="dialog"
              onClick={() => setChoosing({ opensOn: freshStarts.at(-1) })}
            >
              Start again
            </button>
          )}
          {file.isSaving && <p class="muted">Your work is saved in this browser only.</p>}
        </div>
        <p role="status">{notice || null}</p>
      </div>
      {sending && <sending.SendDialog file={file} onClose={() => setSending(undefined)} />}
      {choosing && (
        <VersionsDialog
          {...choosing}
          file={file}
          freshStarts={freshStarts}
          onChoose={restore}
          onClose={() => setChoosing(undefined)}
        />
      )}
    </>
  );
}
