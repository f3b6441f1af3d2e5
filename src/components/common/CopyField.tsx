import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

interface Props {
  label: string;
  text: string;
  rows?: number;
  /** More buttons, to go beside Copy. */
  children?: ComponentChildren;
}

export function CopyField({ label, text, rows = 2, children }: Props): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const [last, setLast] = useState({ text: '', message: '' });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, message: 'Copied.' });
    } catch {
      field.current?.focus();
      field.current?.select();
      setLast({
        text,
        message: 'Your browser would not copy it. It is selected: copy it by hand.',
      });
    }
  }

  return (
    <>
      <label class="field copy-field">
        <span>{label}</span>
        <textarea ref={field} readOnly rows={rows} value={text} />
      </label>
      <p class="row">
        <button class="button primary" disabled={!text} onClick={() => void copy()}>
          Copy the {label.toLowerCase()}
        </button>
        {children}
        <span class="muted" role="status">
          {last.text === text && last.message}
        </span>
      </p>
    </>
  );
}
