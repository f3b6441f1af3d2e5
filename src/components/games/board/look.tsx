import type { JSX } from 'preact';
import { REVEAL_BLANK } from '../../../engine/reveal.ts';
import type { Settings } from '../../../settings/settings.ts';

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
function Gallows({ misses, missesAllowed }: DrawingProps): JSX.Element {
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

const COLOURS = ['--series-1', '--series-2', '--good', '--bad', '--code-keyword'];
const BALLOON = 'M0-12C13-12 13 6 1 12L3 15H-3L-1 12C-13 6-13-12 0-12';
const BURST = 'M0-8V-3M7-4L3-2M7 4L3 2M0 8V3M-7 4L-3 2M-7-4L-3-2';
// Seeds in a sunflower sit at this angle, which spreads any number of balloons evenly.
const GOLDEN_ANGLE = 2.4;

/** One balloon for each miss allowed. The outermost pops first. */
export function Balloons({ misses, missesAllowed }: DrawingProps): JSX.Element {
  const scale = Math.min(1.35, 3.3 / Math.sqrt(missesAllowed));
  const balloons = Array.from({ length: missesAllowed }, (_, index) => {
    const distance = Math.sqrt((index + 0.5) / missesAllowed);
    return {
      x: Math.round(60 + 42 * distance * Math.cos(index * GOLDEN_ANGLE)),
      y: Math.round(46 + 31 * distance * Math.sin(index * GOLDEN_ANGLE)),
      isPopped: index >= missesAllowed - misses,
    };
  });
  return (
    <svg class="drawing balloons" viewBox="0 0 120 120" aria-hidden="true">
      {balloons.map(
        ({ x, y, isPopped }) =>
          !isPopped && <path class="string" d={`M${x} ${y}Q${x} 96 60 118`} />,
      )}
      {balloons.map(({ x, y, isPopped }, index) => (
        <path
          class={isPopped ? 'popped' : 'balloon'}
          d={isPopped ? BURST : BALLOON}
          transform={`translate(${x} ${y}) scale(${scale.toFixed(2)})`}
          style={{ color: `var(${COLOURS[index % COLOURS.length]})` }}
        />
      ))}
    </svg>
  );
}

type Hangman = Settings['hangman'];

/** How a board draws a word. `attempts` is for the drawing until a word is dealt. */
export interface Look extends Hangman {
  /** What the misses left are called, if not attempts. */
  readonly unit?: readonly [one: string, many: string];
}

export const ATTEMPTS = ['attempt', 'attempts'] as const;

export const DRAWINGS = { figure: Gallows, balloons: Balloons };

export const REVEAL_LOOK: Look = {
  attempts: 6,
  blank: REVEAL_BLANK,
  drawing: 'balloons',
  unit: ['miss', 'misses'],
};
