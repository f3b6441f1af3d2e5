// Words that look alike get the same guess, so a whole list is played as one branching game.
import { familiesOf } from './candidates.ts';
import { alphabetOf, lengthOf } from './letters.ts';
import { guessLetter, startRound, statusOf, type Round } from './round.ts';
import type { Strategy } from './strategies.ts';

/** Every game that looks the same to the player. `round` plays one of them and stands for all. */
export interface Position {
  readonly round: Round;
  readonly family: readonly string[];
}

export interface Tally {
  readonly wordLength: number;
  readonly played: number;
  readonly won: number;
}

function positionsOf(round: Round, words: readonly string[]): Position[] {
  const families = [...familiesOf(words, round.guessedLetters).values()];
  return families.map((family) => ({ round: { ...round, word: family[0] ?? '' }, family }));
}

/** One position for each word length. */
export function openingPositions(words: readonly string[], missesAllowed: number): Position[] {
  const [word] = words;
  return word ? positionsOf(startRound(word, missesAllowed, alphabetOf(words)), words) : [];
}

/** One position for each answer that the letter can get. Throws if the guess is refused. */
export function positionsAfter({ round, family }: Position, letter: string): Position[] {
  const move = guessLetter(round, letter);
  if (move.round === round) throw new RangeError(`"${letter}" was refused: ${move.outcome}.`);
  return positionsOf(move.round, family);
}

/** Games played and won for each word length, shortest first. */
export function tallyWins(finished: readonly Position[]): Tally[] {
  const tallies = new Map<number, Tally>();
  for (const { round, family } of finished) {
    const wordLength = lengthOf(round.word);
    const { played = 0, won = 0 } = tallies.get(wordLength) ?? {};
    const wins = statusOf(round) === 'won' ? family.length : 0;
    tallies.set(wordLength, { wordLength, played: played + family.length, won: won + wins });
  }
  return [...tallies.values()].sort((first, second) => first.wordLength - second.wordLength);
}

/** Plays every word of the list once. */
export function measureStrategy(
  strategy: Strategy,
  words: readonly string[],
  missesAllowed: number,
): Tally[] {
  const finish = (position: Position): Position[] => {
    const { round, family } = position;
    if (statusOf(round) !== 'playing') return [position];
    const letter = strategy(family, round.guessedLetters, round.alphabet);
    return positionsAfter(position, letter).flatMap(finish);
  };
  return tallyWins(openingPositions(words, missesAllowed).flatMap(finish));
}
