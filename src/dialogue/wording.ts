// What all three games say, in the page and in the console alike.
import type { Outcome, Round } from '../engine/round.ts';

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

export function winMessage(round: Round): string {
  return `Congratulations, you found “${round.word}”!`;
}

export function lossMessage(round: Round): string {
  return `You lost. The word was “${round.word}”.`;
}
