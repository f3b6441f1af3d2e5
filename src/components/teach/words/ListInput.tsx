import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { PLAIN_TYPING } from '../../common/plain-typing.ts';
import { DropZone } from '../DropZone.tsx';
import { FilePicker } from '../../common/FilePicker.tsx';
import type { Draft } from './draft.ts';

interface Props {
  draft: Draft;
  /** A correction keeps the column and the taps, and a new list does not. */
  onType: (typed: string, isNewList: boolean) => void;
  onFile: (file: File | null) => void;
}

/** A text box takes seconds to lay out a dictionary, so a longer paste is held as a file. */
const LONGEST_PASTE = 100_000;

export function ListInput({ draft, onType, onFile }: Props): JSX.Element {
  const isReplacing = useRef(false);

  function takeFile([file]: Iterable<File>): void {
    if (file) onFile(file);
  }

  function takeLongPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= LONGEST_PASTE) return;
    event.preventDefault();
    onFile(new File([text], 'the text you pasted'));
  }

  return (
    <DropZone onDrop={({ files }) => takeFile(files)}>
      {!draft.file ? (
        <label class="field">
          <span>Type or paste your words</span>
          <textarea
            rows={8}
            value={draft.typed}
            placeholder={'otter\nbadger\nheron'}
            onInput={({ currentTarget: { value } }) =>
              onType(value, isReplacing.current || value === '')
            }
            onBeforeInput={({ currentTarget: box }) => {
              isReplacing.current =
                box.selectionEnd - box.selectionStart >= box.value.trim().length;
            }}
            onPaste={takeLongPaste}
            {...PLAIN_TYPING}
          />
        </label>
      ) : (
        <p>
          Using <b>{draft.file.name}</b>.
        </p>
      )}
      <p class="row">
        <FilePicker label="Choose a file" onPick={takeFile} />
        {!draft.file ? (
          <span class="muted">or drop a text or CSV file here.</span>
        ) : (
          <button class="button" onClick={() => onFile(null)}>
            Type words instead
          </button>
        )}
      </p>
    </DropZone>
  );
}
