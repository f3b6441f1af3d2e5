import { playGuesses, type Move, type Round } from '../../engine/round.ts';

/** Plays guesses that were typed with spaces or commas between them. */
export function playScript(start: Round, script: string): Move[] {
  return playGuesses(start, script.split(/[\s,]+/).filter(Boolean));
}

/** That many letters that are not in the word. */
export function missesFor({ word, alphabet }: Round, times: number): string[] {
  return alphabet
    .filter((letter) => !word.includes(letter))
    .reverse()
    .slice(0, times);
}
