import type { JSX } from 'preact';
import { PLAIN_TYPING } from '../../common/plain-typing.ts';
import { DropZone } from '../DropZone.tsx';
import { FilePicker } from '../../common/FilePicker.tsx';

interface Props {
  list: File | string;
  onChange: (list: File | string) => void;
}

/** A text box takes seconds to lay out a dictionary, so a longer paste is held as a file. */
const LONGEST_PASTE = 100_000;

export function ListInput({ list, onChange }: Props): JSX.Element {
  function takeFile([file]: Iterable<File>): void {
    if (file) onChange(file);
  }

  function takeLongPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= LONGEST_PASTE) return;
    event.preventDefault();
    onChange(new File([text], 'the text you pasted'));
  }

  return (
    <DropZone onDrop={({ files }) => takeFile(files)}>
      {typeof list === 'string' ? (
        <label class="field">
          <span>Type or paste your words</span>
          <textarea
            rows={8}
            value={list}
            placeholder={'otter\nbadger\nheron'}
            onInput={(event) => onChange(event.currentTarget.value)}
            onPaste={takeLongPaste}
            {...PLAIN_TYPING}
          />
        </label>
      ) : (
        <p>
          Using <b>{list.name}</b>.
        </p>
      )}
      <p class="row">
        <FilePicker label="Choose a file" onPick={takeFile} />
        {typeof list === 'string' ? (
          <span class="muted">or drop a text or CSV file here.</span>
        ) : (
          <button class="button" onClick={() => onChange('')}>
            Type words instead
          </button>
        )}
      </p>
    </DropZone>
  );
}
