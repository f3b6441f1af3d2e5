import { statusOf, type Round } from '../engine/round.ts';
import { tooltipFor, type Figure } from './figure.ts';

// Room for this many bars, so that the first one does not fill the chart.
const FEWEST_SLOTS = 5;

/** One bar for each finished round. `unit` is what the game calls a round. */
export function sittingFigure(
  rounds: readonly Round[],
  scoreOf: (round: Round) => number,
  unit: 'Word' | 'Game',
): Figure {
  const rows = rounds.map((round, index) => ({
    number: index + 1,
    word: round.word,
    result: statusOf(round),
    score: scoreOf(round),
    label: statusOf(round) === 'won' ? `${scoreOf(round)}` : '✕',
  }));
  const columns = { number: unit, word: 'Secret', result: 'Result', score: 'Score' };
  const slots = Array.from({ length: Math.max(FEWEST_SLOTS, rows.length) }, (_, at) => at + 1);
  const top = Math.max(...rounds.map((round) => Math.max(round.missesAllowed, scoreOf(round))));
  const title = `Score per ${unit.toLowerCase()}`;
  return {
    title: rows.every((row) => row.result === 'won') ? title : `${title}; ✕ marks a loss`,
    columns,
    rows,
    spec: {
      data: { values: rows },
      encoding: {
        x: {
          field: 'number',
          type: 'ordinal',
          title: unit,
          scale: { domain: slots, paddingInner: 0.35 },
          axis: { labelAngle: 0, labelOverlap: true },
        },
        y: {
          field: 'score',
          type: 'quantitative',
          title: 'Score',
          scale: { domain: [0, top] },
          axis: { tickMinStep: 1, format: 'd' },
        },
        tooltip: tooltipFor(columns),
      },
      layer: [
        { mark: { type: 'bar', cornerRadiusEnd: 3 } },
        { mark: { type: 'text', dy: -8 }, encoding: { text: { field: 'label' } } },
      ],
    },
  };
}
