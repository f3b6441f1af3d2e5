import { alphabetOf, normalise } from '../../engine/letters.ts';
import { guessLetter, startRound, statusOf, type Move, type Round } from '../../engine/round.ts';

/** The skeleton's word list. */
export const FRUITS = ['apple', 'banana', 'orange', 'grape', 'kiwi'] as const;

export function fruitRound(word: string, attempts: number): Round {
  return startRound(word, attempts, alphabetOf(FRUITS));
}

/**
 * A guess as the skeleton takes it. Python's `isalpha()` accepts the letters of every language and
 * no accent on its own, and `.lower()` neither trims spaces nor joins an accent to its letter.
 */
export function guessAsPython(round: Round, typed: string): Move {
  const characters = [...typed.toLowerCase()];
  const isAlpha = (character: string): boolean => /\p{L}/u.test(character);
  const alphabet = [...round.alphabet, ...characters.filter(isAlpha).map(normalise)];
  // A sign in place of each other character keeps the engine from tidying it away.
  const guess = characters.map((character) => (isAlpha(character) ? character : '␣')).join('');
  return { ...guessLetter({ ...round, alphabet }, guess), guess: characters.join('') };
}

/** Plays guesses that were typed with spaces or commas between them. */
export function playScript(start: Round, script: string): Move[] {
  const moves: Move[] = [];
  for (const typed of script.split(/[\s,]+/).filter(Boolean)) {
    const round = moves.at(-1)?.round ?? start;
    if (statusOf(round) === 'playing') moves.push(guessAsPython(round, typed));
  }
  return moves;
}

/** That many letters that are not in the word. */
export function missesFor({ word, alphabet }: Round, times: number): string[] {
  return alphabet
    .filter((letter) => !word.includes(letter))
    .reverse()
    .slice(0, times);
}
