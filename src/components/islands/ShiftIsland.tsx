import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { placedBarsFigure } from '../../charts/placed-bars-figure.ts';
import { playerOf } from '../../engine/match.ts';
import { scoreRows } from '../../engine/score-rows.ts';
import { repr } from '../../python/repr.ts';
import { Chart } from '../common/chart/Chart.tsx';
import { Slider } from './parts.tsx';

const ROWS = scoreRows([7, 11, 9, 5, 12, 8]);

/** In tenths of a round, as the sliders count. */
function describeBars(shift: number, width: number): string {
  if (2 * shift < width) return 'The two bars of a round overlap.';
  if (2 * shift + width > 10) return 'Bars from different rounds overlap.';
  return 4 * shift >= 10 || 2 * shift + width === 10
    ? 'Every bar shows, but the pairs are not clear.'
    : 'Every bar shows, and each round is a clear pair.';
}

export function ShiftIsland(): JSX.Element {
  const [shift, setShift] = useState(0);
  const [width, setWidth] = useState(8);
  const bars = ROWS.map((row, turn) => ({
    ...row,
    place: (10 * row.round + (playerOf(turn) === 1 ? -shift : shift)) / 10,
  }));
  const calls = [...new Set(bars.map(({ player }) => player))].map((player) => {
    const own = bars.filter((bar) => bar.player === player);
    const lists = [own.map(({ place }) => place), own.map(({ score }) => score)].map(repr);
    return `plt.bar(${lists.join(', ')},\n        width=${width / 10})`;
  });

  return (
    <div class="columns">
      <div class="stack">
        <Slider
          label="Shift, in tenths"
          range={{ min: 0, max: 4 }}
          value={shift}
          onInput={setShift}
        />
        <Slider
          label="Width, in tenths"
          range={{ min: 1, max: 8 }}
          value={width}
          onInput={setWidth}
        />
        <pre tabIndex={0}>{calls.join('\n')}</pre>
        <p class="notice two-lines" role="status">
          {describeBars(shift, width)}
        </p>
      </div>
      <Chart figure={placedBarsFigure(bars, width / 10)} height={240} />
    </div>
  );
}
