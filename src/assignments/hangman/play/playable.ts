// Finds games in which no guess reaches the word, so that nothing else about them can be judged.
import { distinctLetters } from '../../../engine/letters.ts';
import { CannotTell } from '../../../checker/finding.ts';
import { hasRightMask, type Turn } from './game.ts';
import { showsMask } from './masks.ts';
import { isOdd } from './picks.ts';
import { saysSomethingNew } from './replies.ts';
import type { Table } from './table.ts';

/** With no plain word to compare, only the mask can show that the word itself is to blame. */
export async function refusesOwnLetters({ word, start, play }: Table): Promise<boolean> {
  if (!isOdd(start.secret)) return false;
  const letters = distinctLetters(word);
  const turns = (await play(letters)).turns.slice(0, letters.length - 1);
  const hidesFirst = turns.some(({ text, round }) =>
    [[], round.guessedLetters.slice(1)].some((shown) => showsMask(text, word, shown)),
  );
  return hidesFirst && !turns.some(hasRightMask);
}

/** Until guesses are remembered, the mask stays blank. */
export function drawsMask(turn: Turn): boolean {
  return hasRightMask(turn) || showsMask(turn.text, turn.round.word, []);
}

/** Hits and misses all get one and the same message, and nothing else ever happens. */
export async function refusesEveryLetter(table: Table): Promise<boolean> {
  const games = await Promise.all([table.play(table.hits), table.play(table.misses)]);
  const [first, ...rest] = games.flatMap(({ turns }) => turns);
  if (!first || games.some(({ status }) => status !== 'playing')) return false;
  const isSame = rest.every(({ text }) => text === first.text);
  return isSame && !drawsMask(first) && saysSomethingNew(first, [table.start.opening]);
}

export async function requirePlayable(table: Table): Promise<Table> {
  if (await refusesOwnLetters(table)) throw new CannotTell('The words cannot be guessed.');
  if (await refusesEveryLetter(table)) throw new CannotTell('No letter gets as far as the word.');
  return table;
}
