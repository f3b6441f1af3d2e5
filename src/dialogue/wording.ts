// What all three games say, in the page and in the console alike.
import type { Range } from '../engine/numbers.ts';
import type { Hint } from '../engine/review.ts';
import { statusOf, type Outcome, type Round } from '../engine/round.ts';

/** A share from 0 to 1 as a percentage with one decimal place. */
export function percent(share: number): number {
  return Math.round(share * 1000) / 10;
}

/** `count(1, 'miss', 'misses')` is "1 miss". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? one : many}`;
}

export const WELCOME = 'Welcome to Hangman!';
export const ALREADY_GUESSED = 'You already guessed that letter!';
export const OUTSIDE_ALPHABET = 'That letter is not in this game’s alphabet.';

/** The reply to a guess in Hangman or Secret Word Reveal. Refused text is never echoed. */
export function replyTo(outcome: Outcome, guess: string): string {
  const replies: Record<Outcome, string> = {
    hit: `Yes, “${guess}” is in the word.`,
    miss: `No, “${guess}” is not in the word.`,
    'not-one-character': 'Type exactly one letter.',
    'not-a-letter': 'That is not a letter.',
    'not-in-alphabet': OUTSIDE_ALPHABET,
    'already-guessed': ALREADY_GUESSED,
    'already-over': 'This word is over.',
  };
  return replies[outcome];
}

/** Null while the word is still being played. */
export function endingOf(round: Round): string | null {
  return {
    playing: null,
    won: `Congratulations, you found “${round.word}”!`,
    lost: `You lost. The word was “${round.word}”.`,
  }[statusOf(round)];
}

export function askForNumberIn(range: Range): string {
  return `Type a whole number from ${range.min} to ${range.max}.`;
}

export function noSuchLength(playableLengths: readonly number[]): string {
  return `The list has no word of that length. It has words of ${playableLengths.join(', ')} letters.`;
}

export function noLengthInRange(range: Range): string {
  return `Secret Word Reveal needs a word of ${range.min} to ${range.max} letters, and this list has none.`;
}

export function hintLine({ wordsFitting, letter, chance }: Hint): string {
  if (wordsFitting === 1) return `Only 1 word still fits. Try “${letter}”.`;
  const share = percent(chance);
  return `${count(wordsFitting, 'word')} still fit. Try “${letter}”: it is in ${share}% of them.`;
}
