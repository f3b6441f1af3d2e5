import type { Options } from '../../checker/report.ts';
import type { Runner } from '../../checker/runner.ts';
import { winningScore } from '../../engine/reveal.ts';
import { createStarts } from '../hangman/starts.ts';
import { numbersShown } from '../reading/numbers.ts';
import { prepare as prepareSupplies } from '../supplies/subject.ts';
import { matchSpectator } from './match-spectator.ts';
import type { Spectator } from './scene.ts';
import { wordSpectator, type Scoring } from './word-spectator.ts';

const HANGMAN: Scoring = {
  unit: 'Word',
  note: 'A win scores the attempts that your program had left.',
  scoreOf: (left) => (left === 'lost' ? 0 : left),
};

const REVEAL: Scoring = {
  unit: 'Game',
  note: 'These are the scores that your program gave.',
  scoreOf(left, lastWords) {
    if (left === 'lost') return 0;
    return numbersShown(lastWords).find((number) => number === winningScore(left));
  },
};

export function spectatorFor(assignment: string, runner: Runner, options: Options): Spectator {
  if (assignment === 'supplies') return matchSpectator(prepareSupplies(runner, options));
  // Only Hangman has a skeleton, whose `choose_word` can be trusted.
  return assignment === 'reveal'
    ? wordSpectator(createStarts(runner, true), REVEAL)
    : wordSpectator(createStarts(runner, options.playOnly), HANGMAN);
}
