// Compares what a program said on different turns, without knowing what any of it means.
import type { Turn } from './game.ts';
import { linesOf, withoutMask } from './masks.ts';

const SHORTEST_ALPHABET = 8;

function maskless(turn: Turn): string[] {
  return linesOf(turn.text).map((line) => withoutMask(line, turn.round.word, turn.blanks));
}

/** Everything but the mask, so that a changed counter or list of guesses shows. */
export function outputOf(turn: Turn): string[] {
  return maskless(turn)
    .map((line) => line.replaceAll(/\s/g, ''))
    .filter((line) => line !== '');
}

function sorted(letters: Iterable<string>): string {
  return [...letters].sort().join('');
}

/** The letters still to be tried, which change on every turn. */
function isAlphabet(token: string): boolean {
  return token.length >= SHORTEST_ALPHABET && token === sorted(token);
}

/** The messages alone: no mask, no numbers, and no echo of what was typed. */
export function messagesOf(turn: Turn): string[] {
  const { word, guessedLetters } = turn.round;
  const typed = turn.typed.toLowerCase();
  const echoes = [
    typed,
    guessedLetters,
    guessedLetters.filter((letter) => word.includes(letter)),
    guessedLetters.filter((letter) => !word.includes(letter)),
  ].map(sorted);
  const isEcho = (token: string, line: string): boolean =>
    echoes.includes(sorted(token)) ||
    isAlphabet(token) ||
    (token.length === 1 && line.trim() !== token);
  return maskless(turn)
    .map((line) =>
      line
        // A letter straight after a colon is the mouth of a face.
        .replaceAll(/(?<![\p{L}]|(?<!\p{L})[:;]-?)\p{L}+/gu, (token) =>
          isEcho(token, line) ? '' : token,
        )
        .replaceAll(/[\d\s,'"[\]{}%]/g, ''),
    )
    .filter((line) => line !== '');
}

/** The messages of a turn that none of the other turns has. */
export function newMessages(turn: Turn, others: readonly Turn[]): string[] {
  const known = new Set(others.flatMap(messagesOf));
  return messagesOf(turn).filter((message) => !known.has(message));
}

export function saysSomethingNew(turn: Turn, others: readonly Turn[]): boolean {
  return newMessages(turn, others).length > 0;
}

export function outputDiffers(one: Turn, other: Turn): boolean {
  return outputOf(one).join('\n') !== outputOf(other).join('\n');
}
