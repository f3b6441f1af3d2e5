import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { downloadText } from '../../site/download.ts';
import { href } from '../../site/links.ts';
import { WORD_FILE } from '../../site/word-list.ts';
import { pythonFileName } from '../../storage/work/file-names.ts';
import type { SavedFile } from '../../storage/work/saved-file.ts';
import { VersionsDialog, type FreshStart } from './VersionsDialog.tsx';

const NOTICE_MS = 5000;

interface Props {
  file: SavedFile;
  freshStarts: readonly FreshStart[];
}

/** The workbench's bottom strip: where the work is kept, and the ways to take it elsewhere. */
export function SavedWork({ file, freshStarts }: Props): JSX.Element {
  const [notice, setNotice] = useState('');
  const [isChoosing, setIsChoosing] = useState(false);

  useEffect(() => {
    const timer = setTimeout(() => setNotice(''), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(file.source);
      setNotice('Copied.');
    } catch {
      setNotice('Copying is blocked here. Select the code and copy it, or download it.');
    }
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
        <button
          class="button small"
          onClick={() => downloadText(pythonFileName(file.name), file.source, 'text/x-python')}
        >
          Download
        </button>
        <button class="button small" onClick={() => void copy()}>
          Copy
        </button>
        <button class="button small" aria-haspopup="dialog" onClick={() => setIsChoosing(true)}>
          Earlier versions
        </button>
        {file.source.includes(WORD_FILE) && (
          <a href={href(WORD_FILE)} download>
            {WORD_FILE}
          </a>
        )}
      </div>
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
