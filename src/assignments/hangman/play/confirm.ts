// Diagnoses made with the wrong word would all be false.
import { hasRightMask, lastTurn, type Game } from './game.ts';
import { showsWord } from './masks.ts';
import { hitsFor, lettersOnly, missesFor } from './picks.ts';
import type { Player } from './player.ts';
import { bestStarts, type Table } from './table.ts';

/** A whole game that goes the same way whichever word was picked, if there is one. */
export async function gameIgnoringPick(
  player: Player,
  starts: readonly Game[],
): Promise<Game | undefined> {
  const [start, ...others] = bestStarts(starts).filter(({ pick }) => pick?.name === 'choose_word');
  const word = lettersOnly(start?.secret ?? '');
  const other = others.find(({ secret }) => lettersOnly(secret) !== word);
  if (!start || !other) return undefined;
  const guesses = [...hitsFor(word), ...missesFor(word)];
  const [game, otherGame] = await Promise.all([
    player.play(start.run.script.seed, guesses),
    player.play(other.run.script.seed, guesses),
  ]);
  const said = ({ turns }: Game): string => turns.map(({ text }) => text).join();
  const isWhole = game.status === 'over' && game.turns.length > 1;
  if (!isWhole || said(game) !== said(otherGame)) return undefined;
  // One of the two picks may happen to be the word that is always played.
  return game.turns.some(hasRightMask) ? otherGame : game;
}

export async function isConfirmed({ word, start, hits, misses, play }: Table): Promise<boolean> {
  const [win, loss] = await Promise.all([play(hits), play(misses)]);
  if (win.turns.some(hasRightMask) || showsWord(lastTurn(loss).text, word)) return true;
  // A half-built game shows nothing yet, but it picks once.
  return start.run.returns.filter(({ name }) => name === 'choose_word').length === 1;
}
