import { candidatesFor, familiesOf } from './candidates.ts';
import { countLetter } from './letters.ts';
import { guessLetter, type Move, type Round } from './round.ts';

/** The largest family. Between equals, the one that shows the new letter least. */
function safestFamily(families: Map<string, string[]>, guess: string): string[] {
  const ranked = [...families].sort(
    ([firstPattern, first], [secondPattern, second]) =>
      second.length - first.length ||
      countLetter(firstPattern, guess) - countLetter(secondPattern, guess),
  );
  return ranked[0]?.[1] ?? [];
}

/** Like `guessLetter`, but the secret first changes to a word that keeps the most others in play. */
export function dodgeGuess(round: Round, typed: string, words: readonly string[]): Move {
  const move = guessLetter(round, typed);
  if (move.round === round) return move;

  const families = familiesOf(candidatesFor(round, words), move.round.guessedLetters);
  const [word = round.word] = safestFamily(families, move.guess);
  return guessLetter({ ...round, word }, typed);
}
