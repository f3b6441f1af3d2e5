import type { JSX } from 'preact';

export interface Message {
  readonly tone: 'good' | 'bad';
  readonly text: string;
}

/** What came of the last action. The region is always there, so that a change to it is read aloud. */
export function Outcome({ message }: { message: Message | null }): JSX.Element {
  return (
    <div role="status">{message && <p class={`notice ${message.tone}`}>{message.text}</p>}</div>
  );
}
