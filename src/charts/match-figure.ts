import { resultsOf, roundCount, type Match } from '../engine/match.ts';
import { numbersIn } from '../engine/numbers.ts';
import { scoreRows, type ScoreRow } from '../engine/score-rows.ts';
import { tooltipFor, type Figure } from './figure.ts';

const TITLE = 'Scores by round (lower is better)';
const COLUMNS = { round: 'Round', player: 'Player', score: 'Score' };

const GROUPED_BARS = {
  x: { field: 'round', type: 'ordinal', title: 'Round', axis: { labelAngle: 0 } },
  xOffset: { field: 'player' },
  y: { field: 'score', type: 'quantitative', title: 'Score' },
} as const;

const BY_PLAYER = { field: 'player' };
const IS_LOST = { field: 'result', equal: 'lost' };

/** The plain grouped bar chart that the plotting lesson takes apart. */
export function rowsFigure(scores: readonly ScoreRow[]): Figure {
  const rows = scores.map((row) => ({ ...row }));
  return {
    title: TITLE,
    columns: COLUMNS,
    rows,
    spec: {
      data: { values: rows },
      mark: { type: 'bar', tooltip: true },
      encoding: { ...GROUPED_BARS, color: BY_PLAYER },
    },
  };
}

/** The same chart for a real match: room for every round, and lost words pale with a cross. */
export function matchFigure(match: Match): Figure {
  const results = resultsOf(match);
  const rows = scoreRows(results.map((result) => result.score)).map((row, index) => {
    const { word = '', solved = false } = results[index] ?? {};
    return { ...row, word, result: solved ? 'solved' : 'lost' };
  });
  const columns = { ...COLUMNS, word: 'Word', result: 'Result' };
  const top = Math.max(1, ...rows.map((row) => row.score));
  const players = { domain: scoreRows([0, 0]).map((row) => row.player) };
  return {
    title: TITLE,
    note: results.every((result) => result.solved) ? undefined : '✕ marks a lost word.',
    columns,
    rows,
    spec: {
      data: { values: rows },
      encoding: {
        x: { ...GROUPED_BARS.x, scale: { domain: numbersIn({ min: 1, max: roundCount(match) }) } },
        xOffset: { ...BY_PLAYER, scale: players },
        y: {
          ...GROUPED_BARS.y,
          axis: { tickMinStep: 1 },
          scale: { domain: [0, top * 1.1], nice: false },
        },
        tooltip: tooltipFor(columns),
      },
      layer: [
        {
          mark: { type: 'bar', cornerRadiusEnd: 3 },
          encoding: {
            color: { ...BY_PLAYER, scale: players },
            fillOpacity: {
              condition: { test: IS_LOST, value: 0.45 },
              value: 1,
            },
          },
        },
        { mark: { type: 'text', dy: -8 }, encoding: { text: { field: 'score' } } },
        {
          transform: [{ filter: IS_LOST }],
          mark: { type: 'text', dy: 12, text: '✕' },
        },
      ],
    },
  };
}
