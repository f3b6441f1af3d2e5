import type { JSX } from 'preact';

export interface DrawingProps {
  misses: number;
  missesAllowed: number;
}

const FRAME = ['M8 114Q45 111 84 114', 'M28 113Q26 60 28 8', 'M24 9H86M28 30L49 9', 'M82 9V25'];
const FIGURE = [
  'M82 25a11 11 0 1 0 .1 0',
  'M82 47V78',
  'M82 54L67 69',
  'M82 54L97 69',
  'M82 78L69 100',
  'M82 78L95 100',
];
const STROKES = [...FRAME, ...FIGURE];

/** Complete on the last miss. With more than six misses, the first ones draw the frame. */
export function Gallows({ misses, missesAllowed }: DrawingProps): JSX.Element {
  const toDraw = Math.min(Math.max(missesAllowed, FIGURE.length), STROKES.length);
  const drawn = STROKES.length - toDraw + Math.floor((misses * toDraw) / missesAllowed);
  return (
    <svg class="drawing gallows" viewBox="0 0 120 120" aria-hidden="true">
      {STROKES.map((stroke, index) => (
        <path d={stroke} class={index < drawn ? 'drawn' : 'to-come'} />
      ))}
    </svg>
  );
}
