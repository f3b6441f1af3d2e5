import type { ScoreRow } from '../engine/score-rows.ts';
import { tooltipFor, type Figure } from './figure.ts';

const COLUMNS = { round: 'Round', player: 'Player', place: 'Place', score: 'Score' };

/** Bars at any places along the bottom, as matplotlib draws them, so that they can overlap. */
export function placedBarsFigure(
  bars: readonly (ScoreRow & { place: number })[],
  width: number,
): Figure {
  const rounds = [...new Set(bars.map(({ round }) => round))];
  const rows = bars.map((bar) => ({
    ...bar,
    left: bar.place - width / 2,
    right: bar.place + width / 2,
  }));
  return {
    title: 'What the two calls draw',
    columns: COLUMNS,
    rows,
    spec: {
      data: { values: rows },
      mark: 'rect',
      encoding: {
        x: {
          field: 'left',
          type: 'quantitative',
          title: 'Round',
          scale: { domain: [0.2, rounds.length + 0.8], nice: false, zero: false },
          axis: { values: rounds, format: 'd', grid: false },
        },
        x2: { field: 'right' },
        y: { field: 'score', type: 'quantitative', title: 'Score' },
        y2: { datum: 0 },
        color: { field: 'player' },
        tooltip: tooltipFor(COLUMNS),
      },
    },
  };
}
