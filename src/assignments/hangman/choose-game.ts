// Diagnoses made with the wrong word would all be false.
import { CannotTell } from '../../checker/finding.ts';
import type { Autoplayer } from '../play/autoplayer.ts';
import { hasRightMask, lastExchange, type Game } from '../play/game.ts';
import { hitsFor, lettersOnly, missesFor } from '../play/letters.ts';
import { showsWord } from '../play/masks.ts';
import { restartAfter } from '../play/secret.ts';
import { bestStarts, seededGameFor, type SeededGame } from '../play/seeded-game.ts';

/** A whole game that goes the same way whichever word was picked, if there is one. */
export async function gameIgnoringPick(
  autoplayer: Autoplayer,
  starts: readonly Game[],
): Promise<Game | undefined> {
  const [start, ...others] = bestStarts(starts).filter(({ pick }) => pick?.name === 'choose_word');
  const word = lettersOnly(start?.secret ?? '');
  const other = others.find(({ secret }) => lettersOnly(secret) !== word);
  if (!start || !other) return undefined;
  const guesses = [...hitsFor(word), ...missesFor(word)];
  const [game, otherGame] = await Promise.all([
    autoplayer.play(start.run.script.seed, guesses),
    autoplayer.play(other.run.script.seed, guesses),
  ]);
  const said = ({ exchanges }: Game): string => exchanges.map(({ text }) => text).join();
  const isWhole = game.status === 'over' && game.exchanges.length > 1;
  if (!isWhole || said(game) !== said(otherGame)) return undefined;
  // One of the two picks may happen to be the word that is always played.
  return game.exchanges.some(hasRightMask) ? otherGame : game;
}

async function isConfirmed({ word, start, hits, misses, play }: SeededGame): Promise<boolean> {
  const [win, loss] = await Promise.all([play(hits), play(misses)]);
  if (win.exchanges.some(hasRightMask) || showsWord(lastExchange(loss).text, word)) return true;
  // A half-built game shows nothing yet, but it picks once.
  return start.run.returns.filter(({ name }) => name === 'choose_word').length === 1;
}

/** A game's end is found by a change of question, so one `input()` that asks both hides it. */
async function asksAgainAtGuessPrompt({ hits, play }: SeededGame): Promise<boolean> {
  const won = await play(hits);
  if (won.status !== 'playing') return false;
  const startsAgain = async (answer: string): Promise<boolean> =>
    restartAfter((await play([...hits, answer])).run, lastExchange(won).from) !== undefined;
  const [no, ...yeses] = await Promise.all(['n', 'y', 'yes'].map(startsAgain));
  return !no && yeses.includes(true);
}

export async function chooseGame(
  autoplayer: Autoplayer,
  starts: readonly Game[],
): Promise<SeededGame> {
  if (!starts.some(({ status }) => status === 'playing')) {
    throw new CannotTell('The program does not get as far as asking for a guess.');
  }
  const [start] = bestStarts(starts);
  const seeded = start && (await seededGameFor(autoplayer, start));
  const [isUsed, ignored, hidesItsEnd] = await Promise.all([
    seeded && isConfirmed(seeded),
    gameIgnoringPick(autoplayer, starts),
    seeded && asksAgainAtGuessPrompt(seeded),
  ]);
  if (hidesItsEnd) {
    throw new CannotTell(
      'One `input()` reads both guesses and "Play again?", which hides the end.',
    );
  }
  if (seeded && isUsed && !ignored) return seeded;
  throw new CannotTell('The game does not seem to use a word that `choose_word` returned.');
}
