import type { JSX } from 'preact';
import type { Said } from './use-reply.ts';

/** A board's one live region. */
export function Reply({ wording: [text, spoken], serial }: Said): JSX.Element {
  return (
    <p class="reply" role="status">
      <span key={serial}>
        {text}
        {spoken ? <span class="visually-hidden"> {spoken}</span> : null}
      </span>
    </p>
  );
}
