import type { JSX } from 'preact';
import type { DrawingProps } from './Gallows.tsx';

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
