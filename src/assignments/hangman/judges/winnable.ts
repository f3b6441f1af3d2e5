// A word with a capital, a space or an accent may be one that no guesses can complete.
import { distinctLetters } from '../../../engine/letters.ts';
import type { Exam } from '../exam.ts';
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { UNGUESSABLE_WORD } from '../mistakes/functions.ts';
import { endsOnLastGuess, evidenceOf, unbroken, type Game } from '../play/game.ts';
import { isOdd, kindOf, lettersOnly, missesFor } from '../play/picks.ts';
import { refusesOwnLetters } from '../play/playable.ts';
import { measureMisses } from './costs.ts';

/** The attempt to win this word, if it failed; null if the word can be won. */
async function failedWin(exam: Exam, start: Game, allowed: number | null): Promise<Game | null> {
  const word = lettersOnly(start.secret);
  const unaccented = word.normalize('NFD').replaceAll(/\p{M}/gu, '');
  const tries = [word, unaccented].map(async (spelling) => {
    const letters = distinctLetters(spelling);
    // Without this miss, a loss and a win would come on the same guess.
    const lead = letters.length === allowed && allowed > 1 ? missesFor(word).slice(0, 1) : [];
    const guesses = [...lead, ...letters];
    const game = unbroken(await exam.player.play(start.run.script.seed, guesses));
    return endsOnLastGuess(game, guesses) ? null : game;
  });
  const [first = null, second] = await Promise.all(tries);
  return second === null ? null : first;
}

function unguessable(game: Game): Finding {
  const expected = `Guessing every letter of \`${game.secret.trim()}\` should win the game.`;
  return failed(UNGUESSABLE_WORD, expected, evidenceOf(game));
}

export async function judgeWinnable(exam: Exam): Promise<Finding> {
  if (!exam.words.some(isOdd)) return PASS;
  const table = await exam.table();
  if (await refusesOwnLetters(table)) return unguessable(await table.play(table.hits));

  const allowed = await measureMisses(table);
  const ownFailure = await failedWin(exam, table.start, allowed);
  if (ownFailure) {
    if (/\P{L}/u.test(ownFailure.secret)) return unguessable(ownFailure);
    return unchecked('No game can be won yet, so not every word could be tried.');
  }
  for (const kind of new Set(exam.words.filter(isOdd).map(kindOf))) {
    const start = await exam.findStart((secret) => kindOf(secret) === kind);
    if (!start) return unchecked('A word with a capital, an accent or a sign never came up.');
    const failure = await failedWin(exam, start, allowed);
    if (failure) return unguessable(failure);
  }
  return PASS;
}
