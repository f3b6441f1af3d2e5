import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  label: string;
  onPick: (files: File[]) => void;
  takes?: 'file' | 'files' | 'folder';
  isPrimary?: boolean;
}

export function FilePicker({ label, onPick, takes = 'file', isPrimary }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);

  function pick({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const files = [...(currentTarget.files ?? [])];
    // Otherwise choosing the same file again, perhaps after mending it, would do nothing.
    currentTarget.value = '';
    if (files.length > 0) onPick(files);
  }

  return (
    <>
      <button
        class={isPrimary ? 'button primary' : 'button'}
        onClick={() => input.current?.click()}
      >
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={takes === 'files'}
        {...(takes === 'folder' && { webkitdirectory: true })}
        onChange={pick}
      />
    </>
  );
}
