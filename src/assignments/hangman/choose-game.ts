// Diagnoses made with the wrong word would all be false.
import { CannotTell } from '../../checker/finding.ts';
import type { Autoplayer } from '../play/autoplayer.ts';
import { lastExchange, type Game } from '../play/game.ts';
import { hasRightMask } from '../shared/exchange.ts';
import { hitsFor, lettersOnly, missesFor } from '../shared/letters.ts';
import { showsWord } from '../shared/masks.ts';
import { whyNotPlayed } from '../play/runs.ts';
import { bestStarts, seededGameFor, type SeededGame } from '../play/seeded-game.ts';

/** A whole game that goes the same way whichever word was picked, if there is one. */
export async function gameIgnoringPick(
  autoplayer: Autoplayer,
  starts: readonly Game[],
): Promise<Game | undefined> {
  const [start, ...others] = bestStarts(starts).filter(({ pick }) => pick);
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
  // A half-built game shows nothing yet, but it picks once, or it asks for a letter.
  if (!start.pick)
    return /letter|guess/i.test(start.opening.text.trimEnd().split('\n').at(-1) ?? '');
  return start.run.returns.filter(({ name }) => name === 'choose_word').length === 1;
}

/** A game's end is found by a change of question, so one `input()` that asks both hides it. */
async function asksAgainAtGuessPrompt({ hits, play }: SeededGame): Promise<boolean> {
  const won = await play(hits);
  if (won.status !== 'playing') return false;
  const startsAgain = async (answer: string): Promise<boolean> =>
    (await play([...hits, answer])).run.returns.length > won.run.returns.length;
  const [no, ...yeses] = await Promise.all(['n', 'y', 'yes'].map(startsAgain));
  return !no && yeses.includes(true);
}

export async function chooseGame(
  autoplayer: Autoplayer,
  starts: readonly Game[],
): Promise<SeededGame> {
  const [start] = bestStarts(starts);
  if (!start) throw new CannotTell(starts.map(whyNotPlayed)[0]);
  const seeded = await seededGameFor(autoplayer, start);
  const [isUsed, ignored, hidesItsEnd] = await Promise.all([
    isConfirmed(seeded),
    gameIgnoringPick(autoplayer, starts),
    asksAgainAtGuessPrompt(seeded),
  ]);
  if (hidesItsEnd) {
    throw new CannotTell(
      'One `input()` reads both guesses and "Play again?", which hides the end.',
    );
  }
  if (isUsed && !ignored) return seeded;
  throw new CannotTell(
    start.pick
      ? 'The game does not seem to use a word that `choose_word` returned.'
      : whyNotPlayed(start),
  );
}
