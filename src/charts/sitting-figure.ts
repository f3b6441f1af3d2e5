import { numbersIn } from '../engine/numbers.ts';
import { tooltipFor, type Figure } from './figure.ts';

// Room for this many rounds, so that the first one does not fill the chart.
const FEWEST_SLOTS = 5;

// In pixels. A round needs room for two numbers of two digits.
const SLOT_WIDTH = 40;
const AXIS_WIDTH = 40;

export interface RoundScore {
  readonly word: string;
  /** Only a loss scores 0. */
  readonly score: number;
  /** Left out until the solver has played the word. */
  readonly solverScore?: number;
  readonly wasHelped?: boolean;
}

/**
 * The player's bar beside the solver's. `unit` is what the game calls a round. `ownNote` is for a
 * student's own program, which the solver does not play, and takes the solver's place.
 */
export function sittingFigure(
  scores: readonly RoundScore[],
  unit: string,
  ownNote?: string,
): Figure {
  const rows = scores.map((round, index) => ({
    number: index + 1,
    word: round.word,
    you: round.score,
    solver: round.solverScore ?? '…',
    hint: round.wasHelped ? 'yes' : 'no',
  }));
  const bars = rows.flatMap((row) => [
    { ...row, player: 'You', score: row.you, isHelped: row.hint === 'yes' },
    ...(typeof row.solver === 'number' ? [{ ...row, player: 'Solver', score: row.solver }] : []),
  ]);
  const own = ownNote ? { you: 'Score' } : { you: 'You', solver: 'Solver', hint: 'Hint' };
  const columns = { number: unit, word: 'Secret', ...own } as Figure['columns'];
  const byPlayer = { field: 'player', scale: { domain: ownNote ? ['You'] : ['You', 'Solver'] } };
  const slots = numbersIn({ min: 1, max: Math.max(FEWEST_SLOTS, rows.length) });
  const top = Math.max(FEWEST_SLOTS, ...bars.map((bar) => bar.score));
  const notes = [
    ownNote ?? 'The solver always guesses the likeliest letter.',
    bars.some((bar) => bar.score === 0) && '✕ marks a loss.',
    scores.some((round) => round.wasHelped) && '? marks a word with a hint.',
  ];
  return {
    title: `Score per ${unit.toLowerCase()}`,
    note: notes.filter(Boolean).join(' '),
    columns,
    rows,
    leastWidth: AXIS_WIDTH + slots.length * SLOT_WIDTH,
    spec: {
      // The newest rounds are in sight first, so the legend is above them.
      // @ts-expect-error Vega-Lite passes `layout` on to Vega, but its types leave it out.
      config: { legend: { layout: { top: { anchor: 'end' } } } },
      data: { values: bars },
      encoding: {
        x: {
          field: 'number',
          type: 'ordinal',
          title: unit,
          scale: { domain: slots, paddingInner: 0.25 },
          axis: { labelAngle: 0, labelOverlap: true, labelSeparation: 6 },
        },
        xOffset: byPlayer,
        y: {
          field: 'score',
          type: 'quantitative',
          title: 'Score',
          // The room above the tallest bar is for its number and its mark.
          scale: { domain: [0, top * 1.25], nice: false },
          axis: { tickMinStep: 1, format: 'd' },
        },
        tooltip: tooltipFor(columns),
      },
      layer: [
        {
          mark: { type: 'bar', cornerRadiusEnd: 3 },
          encoding: {
            color: { ...byPlayer, legend: ownNote ? null : { symbolType: 'square' } },
            fillOpacity: { condition: { test: 'datum.isHelped', value: 0.45 }, value: 1 },
          },
        },
        {
          transform: [{ filter: 'datum.score > 0' }],
          mark: { type: 'text', dy: -8 },
          encoding: { text: { field: 'score' } },
        },
        {
          transform: [{ filter: 'datum.score === 0' }],
          mark: { type: 'text', dy: -8, text: '✕' },
          encoding: { color: byPlayer },
        },
        {
          transform: [{ filter: 'datum.isHelped' }],
          mark: { type: 'text', dy: -21, text: '?', fontWeight: 'bold' },
        },
      ],
    },
  };
}
