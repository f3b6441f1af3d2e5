import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  class?: string;
  /** The id of its heading. */
  labelledBy: string;
  /** Given the value of the button that closed it. */
  onClose: (answer: string) => void;
  children: ComponentChildren;
}

/** A modal card, open for as long as it is rendered. */
export function Dialog({ class: kind = '', labelledBy, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class={`card ${kind}`}
      aria-labelledby={labelledBy}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue)}
    >
      {children}
    </dialog>
  );
}
