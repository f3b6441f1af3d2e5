import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** `spoken` is for a screen reader only: what a sighted player sees on the board. */
export type Wording = readonly [text: string, spoken: string];

export interface Said {
  readonly wording: Wording;
  /** Makes a screen reader announce the same reply twice running. */
  readonly serial: number;
}

interface Options<Game> {
  opening: string;
  /** For a page that is the game. In a lesson, the board must not talk over the text. */
  announcesStart?: boolean;
  /** Introduces a game that no guess here led to: a new word, a saved game or another tab's. */
  introduce: (game: Game) => Wording;
}

/** A screen reader ignores what a live region holds when it appears, so it must appear first. */
const APPEARING_MS = 300;

/** What a board last said, and the way to reply to the guess that leads to `next`. */
export function useReply<Game>(
  game: Game | null,
  { opening, announcesStart, introduce }: Options<Game>,
): [Said, (next: Game, wording: Wording) => void] {
  const [said, setSaid] = useState<Said>({ wording: [opening, ''], serial: 0 });
  const saidOf = useRef<Game | null>(null);
  const waiting = useRef<number>();

  function say(next: Game, wording: Wording): void {
    clearTimeout(waiting.current);
    saidOf.current = next;
    setSaid((last) => ({ wording, serial: last.serial + 1 }));
  }

  useLayoutEffect(() => {
    if (!game || game === saidOf.current) return;
    const wording = introduce(game);
    if (saidOf.current || wording[0] !== opening) return say(game, wording);
    saidOf.current = game;
    if (announcesStart) waiting.current = window.setTimeout(() => say(game, wording), APPEARING_MS);
  }, [game]);

  return [said, say];
}

/** Prose in which a quoted letter or word is kept from the browser's Translate. */
export function Quoting({ text }: { text: string }): JSX.Element {
  const parts = text.split(/(“.*?”)/);
  return <>{parts.map((part, at) => (at % 2 ? <span translate={false}>{part}</span> : part))}</>;
}

/** A board's one live region. */
export function Reply({ wording: [text, spoken], serial }: Said): JSX.Element {
  return (
    <p class="reply" role="status">
      <span key={serial}>
        <Quoting text={text} />
        {spoken ? <span class="visually-hidden"> {spoken}</span> : null}
      </span>
    </p>
  );
}
