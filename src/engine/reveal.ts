import { alphabetOf, lengthOf } from './letters.ts';
import { numbersIn, readNumber, type NumberAnswer, type Range } from './numbers.ts';
import { missesLeft, startRound, statusOf, type Round } from './round.ts';
import { nextWord, type Sitting } from './sitting.ts';

export const REVEAL_BLANK = '_';
export const WIN_POINTS = 10;

/** What the player picks before each game of Secret Word Reveal. */
export interface RevealChoice {
  readonly wordLength: number;
  readonly missesAllowed: number;
}

export type LengthAnswer = NumberAnswer | { readonly outcome: 'no-such-length' };

export function wordsOfLength(words: readonly string[], length: number): string[] {
  return words.filter((word) => lengthOf(word) === length);
}

/** The lengths in range that the list has words for. With none, the game cannot start. */
export function playableLengths(words: readonly string[], range: Range): number[] {
  const lengths = new Set(words.map(lengthOf));
  return numbersIn(range).filter((length) => lengths.has(length));
}

export function readWordLength(
  typed: string,
  range: Range,
  words: readonly string[],
): LengthAnswer {
  const answer = readNumber(typed, range);
  if (answer.outcome !== 'accepted') return answer;
  return playableLengths(words, range).includes(answer.value)
    ? answer
    : { outcome: 'no-such-length' };
}

/** The sitting's next word of the chosen length, ready to play. */
export function dealReveal(
  sitting: Sitting,
  words: readonly string[],
  choice: RevealChoice,
): Round {
  const word = nextWord(sitting, wordsOfLength(words, choice.wordLength));
  return startRound(word, choice.missesAllowed, alphabetOf(words));
}

export function winningScore(missesToSpare: number): number {
  return WIN_POINTS + missesToSpare;
}

export function revealScore(round: Round): number {
  return statusOf(round) === 'won' ? winningScore(missesLeft(round)) : 0;
}
