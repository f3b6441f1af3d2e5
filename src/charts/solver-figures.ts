import type { Tally } from '../engine/positions.ts';
import type { GuessReview } from '../engine/review.ts';
import { tooltipFor, type Figure } from './figure.ts';
import { percent } from '../dialogue/wording.ts';

export interface StrategyResult {
  readonly name: string;
  readonly tallies: readonly Tally[];
}

const PERCENT_AXIS = { type: 'quantitative' as const, scale: { domain: [0, 100] } };

export function winRate(tallies: readonly Tally[]): number {
  const sum = (field: 'won' | 'played'): number =>
    tallies.reduce((total, tally) => total + tally[field], 0);
  return percent(sum('won') / sum('played'));
}

export function strategiesFigure(results: readonly StrategyResult[]): Figure {
  const rows = results.flatMap(({ name, tallies }) =>
    tallies.map((tally) => ({ strategy: name, ...tally, rate: winRate([tally]) })),
  );
  const columns = {
    strategy: 'Strategy',
    wordLength: 'Letters',
    played: 'Played',
    won: 'Won',
    rate: 'Won (%)',
  };
  const byStrategy = { field: 'strategy', sort: null };
  return {
    title: 'Win rate by word length',
    columns,
    rows,
    spec: {
      data: { values: rows },
      mark: { type: 'bar', cornerRadiusEnd: 3 },
      encoding: {
        x: { field: 'wordLength', type: 'ordinal', title: 'Letters', axis: { labelAngle: 0 } },
        y: { ...PERCENT_AXIS, field: 'rate', title: 'Games won (%)' },
        xOffset: byStrategy,
        color: { ...byStrategy, legend: { columns: 2 } },
        tooltip: tooltipFor(columns),
      },
    },
  };
}

export function reviewFigure(guesses: readonly GuessReview[]): Figure {
  const rows = guesses.map((guess) => ({
    guess: guess.guess,
    result: guess.isHit ? 'hit' : 'miss',
    wordsFitting: guess.wordsFitting,
    chance: percent(guess.chance),
    likeliest: guess.likeliest,
    likeliestChance: percent(guess.likeliestChance),
  }));
  const columns = {
    guess: 'Guess',
    result: 'Result',
    wordsFitting: 'Words fitting',
    chance: 'Its chance (%)',
    likeliest: 'Likeliest letter',
    likeliestChance: 'Best chance (%)',
  };
  const y = { ...PERCENT_AXIS, title: 'Chance of a hit (%)' };
  return {
    title: 'Each guess beside the likeliest letter',
    columns,
    rows,
    spec: {
      data: { values: rows },
      encoding: {
        x: { field: 'guess', sort: null, title: 'Your guesses, in order', axis: { labelAngle: 0 } },
        tooltip: tooltipFor(columns),
      },
      layer: [
        {
          mark: { type: 'bar', cornerRadiusEnd: 3, width: { band: 0.7 } },
          encoding: { y: { ...y, field: 'chance' }, color: { datum: 'Your letter' } },
        },
        {
          mark: { type: 'point', shape: 'diamond', filled: true, size: 110, opacity: 1 },
          encoding: { y: { ...y, field: 'likeliestChance' }, color: { datum: 'Likeliest letter' } },
        },
      ],
    },
  };
}
