// The script decides whether a game is won. No message is ever read for its meaning.
import { failed, PASS, type Finding } from '../../../checker/finding.ts';
import { distinctLetters } from '../../../engine/letters.ts';
import { endsOnLastGuess, evidenceOf, type Game } from '../../play/game.ts';
import { unbroken } from '../../shared/errors.ts';
import { hasDoubledLetter, hitsFor, lettersOnly } from '../../shared/letters.ts';
import { showsMask } from '../../shared/masks.ts';
import { wordIn } from '../../play/secret.ts';
import type { SeededGame } from '../../play/seeded-game.ts';
import { PICKED_TWICE } from '../mistakes/functions.ts';
import type { Subject } from '../subject.ts';
import { countsEveryGuess, declaredAttempts } from './costs.ts';
import * as mistakes from '../mistakes/endings.ts';

const OTHER_GAMES = 5;

/** The word's letters in the order that `choose_word` gave them, which suits any win test. */
function lettersInOrder({ pick, secret }: Game): string[] {
  const word = lettersOnly(secret);
  const given = pick?.value.json;
  const letters = Array.isArray(given) && Array.isArray(given[1]) ? given[1] : [];
  const spelt = lettersOnly(letters.filter((letter) => typeof letter === 'string').join(''));
  return distinctLetters(spelt + word).filter((letter) => word.includes(letter));
}

/** Wins with no miss, with one, and with all but the last. */
export async function winningScripts(seeded: SeededGame): Promise<string[][]> {
  const loss = await seeded.play(seeded.misses);
  const measured = loss.status === 'playing' ? 2 : loss.exchanges.length;
  const spare = Math.min(measured, declaredAttempts(seeded) ?? Infinity) - 1;
  const counts = new Set([0, Math.min(1, spare), spare]);
  return [...counts].map((count) => [
    ...seeded.misses.slice(0, count),
    ...lettersInOrder(seeded.start),
  ]);
}

/** Whether a word with no doubled letter can be won; undefined when none came up. */
async function winsWithoutDoubles({
  findStart,
  autoplayer,
}: Subject): Promise<boolean | undefined> {
  const start = await findStart(
    (secret) => /^[a-z]+$/i.test(secret) && !hasDoubledLetter(lettersOnly(secret)),
  );
  if (!start) return undefined;
  const letters = lettersInOrder(start);
  return endsOnLastGuess(await autoplayer.play(start.run.script.seed, letters), letters);
}

export async function judgeWinStops(seeded: SeededGame, subject: Subject): Promise<Finding> {
  if (await countsEveryGuess(seeded)) {
    const expected = 'No letter has been found and attempts are left, so the game should go on.';
    return failed(
      mistakes.WIN_COUNTS_MISSES,
      expected,
      evidenceOf(await seeded.play(seeded.misses)),
    );
  }
  const [inOrder = [], ...afterMisses] = await winningScripts(seeded);
  const scripts = [inOrder, seeded.hits, seeded.hits.toReversed(), ...afterMisses];
  for (const [index, game] of (await Promise.all(scripts.map(seeded.play))).entries()) {
    const guesses = scripts[index] ?? [];
    if (endsOnLastGuess(unbroken(game), guesses)) continue;

    if (game.status === 'over') {
      const expected = 'Letters are still hidden and attempts are left, so the game should go on.';
      return failed(mistakes.ENDS_EARLY, expected, evidenceOf(game));
    }
    const fussy =
      guesses.length > inOrder.length ? mistakes.WIN_NEEDS_NO_MISS : mistakes.WIN_NEEDS_ORDER;
    const doubles = hasDoubledLetter(seeded.word) && (await winsWithoutDoubles(subject));
    const never = doubles ? mistakes.WIN_COUNTS_DOUBLES : mistakes.WIN_NEVER_ENDS;
    const mistake = index === 0 ? never : fussy;
    const expected = `Every letter of \`${seeded.word}\` has been found, so the game should end here.`;
    return failed(mistake, expected, evidenceOf(game));
  }
  return judgeOtherWins(subject);
}

/** Hits under other seeds, which bring out other words and the rest of any random praise. */
export async function otherHits({ starts, autoplayer }: Subject): Promise<Game[]> {
  const games = (await starts())
    .filter(({ secret }) => secret !== '')
    .slice(0, OTHER_GAMES)
    .map(({ run, secret }) => autoplayer.play(run.script.seed, hitsFor(lettersOnly(secret))));
  return Promise.all(games);
}

async function judgeOtherWins(subject: Subject): Promise<Finding> {
  const game = (await otherHits(subject)).find(
    (each) =>
      /^[a-z]+$/.test(each.secret) && !each.error && !endsOnLastGuess(each, hitsFor(each.secret)),
  );
  if (!game) return PASS;
  const expected = `The game should end when the last letter of \`${game.secret}\` is found.`;
  return failed(mistakes.WIN_DEPENDS_ON_WORD, expected, evidenceOf(game));
}

/** A game that takes its word from one call of `choose_word` and its letters from the next. */
export async function judgePickedOnce({ starts, autoplayer }: Subject): Promise<Finding> {
  for (const { run, secret } of await starts()) {
    const firstPick = run.returns.find(({ name }) => name === 'choose_word');
    const word = wordIn(firstPick?.value.json ?? null) ?? secret;
    if (word === secret || !/^[a-z]+$/.test(word)) continue;
    const letters = distinctLetters(word);
    const game = unbroken(await autoplayer.play(run.script.seed, letters));
    const isInUse = game.exchanges.some(
      ({ text }, index) => index > 0 && showsMask(text, word, letters.slice(0, index + 1)),
    );
    if (!isInUse || endsOnLastGuess(game, letters)) continue;
    const expected = `The game should end when the last letter of \`${word}\` is found.`;
    return failed(PICKED_TWICE, expected, evidenceOf({ ...game, secret: word }));
  }
  return PASS;
}
