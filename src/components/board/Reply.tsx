import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

export interface Said {
  readonly text: string;
  /** For a screen reader only: what a sighted player sees on the board. */
  readonly spoken: string;
  readonly serial: number;
}

/** The serial makes a screen reader announce the same reply twice running. */
export function useReply(): [Said | null, (text: string, spoken?: string) => void] {
  const [said, setSaid] = useState<Said | null>(null);
  const say = (text: string, spoken = ''): void =>
    setSaid((last) => ({ text, spoken, serial: (last?.serial ?? 0) + 1 }));
  return [said, say];
}

/** A board's one live region. `opening` shows until something is said. */
export function Reply({ said, opening }: { said: Said | null; opening: string }): JSX.Element {
  return (
    <p class="reply" role="status">
      <span key={said?.serial}>
        {said?.text ?? opening}
        {said?.spoken && <span class="visually-hidden"> {said.spoken}</span>}
      </span>
    </p>
  );
}
