import type { Options } from '../../checker/assignment.ts';
import type { Runner } from '../../checker/runner.ts';
import { winningScore } from '../../engine/reveal.ts';
import { numbersShown } from '../shared/numbers.ts';
import { hangmanPlayer } from '../hangman/subject.ts';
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
    ? wordSpectator(hangmanPlayer(runner, { playOnly: true }), REVEAL)
    : wordSpectator(hangmanPlayer(runner, options), HANGMAN);
}
