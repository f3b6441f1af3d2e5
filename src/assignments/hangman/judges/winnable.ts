// A word with a capital, a space or an accent may be one that no guesses can complete.
import { placesWith } from '../../../checker/calls.ts';
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { distinctLetters } from '../../../engine/letters.ts';
import { placesOf } from '../../../engine/round.ts';
import { endsOnLastGuess, evidenceOf, type Game } from '../../play/game.ts';
import { unbroken } from '../../shared/errors.ts';
import { hasRightMask } from '../../shared/exchange.ts';
import { isOdd, kindOf, lettersOnly, missesFor } from '../../shared/letters.ts';
import { showsMask, showsPlaces } from '../../shared/masks.ts';
import { secretsOf, startGames, type SeededGame } from '../../play/seeded-game.ts';
import { UNGUESSABLE_WORD } from '../mistakes/functions.ts';
import type { Subject } from '../subject.ts';
import { survival } from './costs.ts';
import { pickedWords, readsCourseFile } from './picks.ts';

const MOST_SEEDS = 240;
const MOST_SLOW_SEEDS = 24;
/** A word of a short list is all but sure to have come up by then. */
const SEEDS_PER_WORD = 7;

/** A capital that stays blank when its letter is guessed has not been found. */
function hidesCapital({ secret, exchanges }: Game): boolean {
  const last = exchanges.at(-2);
  if (!last || !/^[A-Z][a-z]+$/.test(secret) || hasRightMask(last)) return false;
  const { word, guessedLetters } = last.round;
  const [, ...rest] = placesOf(word, guessedLetters);
  return rest.some(Boolean) && showsPlaces(last.text, word, [null, ...rest]);
}

/** The attempt to win this word, if it failed; null if the word can be won. */
async function failedWin(
  subject: Subject,
  start: Game,
  allowed: number | null,
): Promise<Game | null> {
  const word = lettersOnly(start.secret);
  const unaccented = word.normalize('NFD').replaceAll(/\p{M}/gu, '');
  const tries = [word, unaccented].map(async (spelling) => {
    const letters = distinctLetters(spelling);
    // Without this miss, a loss and a win would come on the same guess.
    const lead = letters.length === allowed && allowed > 1 ? missesFor(word).slice(0, 1) : [];
    const guesses = [...lead, ...letters];
    const game = unbroken(await subject.autoplayer.play(start.run.script.seed, guesses));
    return endsOnLastGuess(game, guesses) && !hidesCapital(game) ? null : game;
  });
  const [first = null, second] = await Promise.all(tries);
  return second === null ? null : first;
}

/** With no plain word to compare, only the mask can show that the word itself is to blame. */
async function refusesOwnLetters({ word, start, play }: SeededGame): Promise<boolean> {
  if (!isOdd(start.secret)) return false;
  const letters = distinctLetters(word);
  const exchanges = (await play(letters)).exchanges.slice(0, letters.length - 1);
  const hidesFirst = exchanges.some(({ text, round }) =>
    [[], round.guessedLetters.slice(1)].some((shown) => showsMask(text, word, shown)),
  );
  return hidesFirst && !exchanges.some(hasRightMask);
}

function unguessable(game: Game): Finding {
  const expected = `Guessing every letter of \`${game.secret.trim()}\` should win the game.`;
  const place = placesWith(game.run.program, (line) => line.includes(game.secret))[0];
  return failed(UNGUESSABLE_WORD, expected, evidenceOf(game), place);
}

export async function judgeGuessable(subject: Subject): Promise<Finding> {
  if (!secretsOf(await subject.starts()).some(isOdd)) return PASS;
  const seeded = await subject.seededGame();
  return (await refusesOwnLetters(seeded)) ? unguessable(await seeded.play(seeded.hits)) : PASS;
}

/** The words that `choose_word` gives, or else those of as many games as it takes to see them all. */
async function everyWord(subject: Subject): Promise<string[]> {
  const seen = secretsOf(await subject.starts());
  const sampled = subject.first.pick ? await pickedWords(subject) : [];
  if (sampled.length > 0 || seen.length === 0) return [...seen, ...sampled];
  // Each start is slow if it reads the long file, or must be played to find its word.
  const isSlow = readsCourseFile(subject) || !subject.autoplayer.holders.name;
  const most = isSlow ? MOST_SLOW_SEEDS : MOST_SEEDS;
  return secretsOf(await startGames(subject.autoplayer, most, () => false, SEEDS_PER_WORD));
}

export async function judgeWinnable(subject: Subject): Promise<Finding> {
  const oddWords = (await everyWord(subject)).filter(isOdd);
  if (oddWords.length === 0) return PASS;
  const seeded = await subject.seededGame();
  const { misses: allowed } = await survival(seeded, []);
  const ownFailure = await failedWin(subject, seeded.start, allowed);
  if (ownFailure) {
    if (/\P{L}/u.test(ownFailure.secret)) return unguessable(ownFailure);
    return unchecked('No game can be won yet, so not every word could be tried.');
  }
  for (const kind of new Set(oddWords.map(kindOf))) {
    const start = await subject.findStart((secret) => kindOf(secret) === kind, MOST_SEEDS);
    if (!start) return unchecked('A word with a capital, an accent or a sign never came up.');
    const failure = await failedWin(subject, start, allowed);
    if (failure) return unguessable(failure);
  }
  return PASS;
}
