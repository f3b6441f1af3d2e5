// The script decides whether a game is won. No message is ever read for its meaning.
import { distinctLetters } from '../../../engine/letters.ts';
import type { Exam } from '../exam.ts';
import { CannotTell, failed, findingOf, isMistake, PASS } from '../../../checker/finding.ts';
import type { Finding, Mistake } from '../../../checker/finding.ts';
import * as mistakes from '../mistakes/endings.ts';
import { CHOOSE_DUPLICATES, CHOOSE_WRONG_LETTERS, PICKED_TWICE } from '../mistakes/functions.ts';
import { HIT_PLAYED_AS_MISS } from '../mistakes/guesses.ts';
import { endsOnLastGuess, evidenceOf, unbroken, type Game } from '../play/game.ts';
import { showsMask } from '../play/masks.ts';
import { lettersOnly, wordIn } from '../play/picks.ts';
import { hasDoubledLetter, type Table } from '../play/table.ts';
import { judgeChooseWord } from './choose-word.ts';
import { countsEveryGuess, declaredAttempts, requireFreeHits } from './costs.ts';
import { requireDisplayWord } from './display-word.ts';
import { judgeHitCost } from './hit.ts';

/** The word's letters in the order that `choose_word` gave them, which suits any win test. */
function lettersInOrder({ pick, secret }: Game): string[] {
  const word = lettersOnly(secret);
  const given = pick?.value.json;
  const letters = Array.isArray(given) && Array.isArray(given[1]) ? given[1] : [];
  const spelt = lettersOnly(letters.filter((letter) => typeof letter === 'string').join(''));
  return distinctLetters(spelt + word).filter((letter) => word.includes(letter));
}

/** Wins with no miss, with one, and with all but the last. */
export async function winningScripts(table: Table): Promise<string[][]> {
  const loss = await table.play(table.misses);
  const measured = loss.status === 'playing' ? 2 : loss.turns.length;
  const spare = Math.min(measured, declaredAttempts(table) ?? Infinity) - 1;
  const counts = new Set([0, Math.min(1, spare), spare]);
  return [...counts].map((count) => [
    ...table.misses.slice(0, count),
    ...lettersInOrder(table.start),
  ]);
}

/** Whether a word with no doubled letter can be won; undefined when none came up. */
async function winsWithoutDoubles({ findStart, player }: Exam): Promise<boolean | undefined> {
  const start = await findStart(
    (secret) => /^[a-z]+$/i.test(secret) && !hasDoubledLetter(lettersOnly(secret)),
  );
  if (!start) return undefined;
  const letters = lettersInOrder(start);
  return endsOnLastGuess(await player.play(start.run.script.seed, letters), letters);
}

async function requireRightLetters(exam: Exam): Promise<void> {
  const choosing = await findingOf(() => judgeChooseWord(exam));
  if (
    isMistake(choosing, CHOOSE_WRONG_LETTERS) ||
    (isMistake(choosing, CHOOSE_DUPLICATES) && (await winsWithoutDoubles(exam)) !== false)
  ) {
    throw new CannotTell('`choose_word` must return the right letters first.');
  }
}

async function whyNeverWon(exam: Exam, { word }: Table): Promise<Mistake> {
  await requireDisplayWord(exam, 'letters');
  const isDoublesFault = hasDoubledLetter(word) && (await winsWithoutDoubles(exam));
  return isDoublesFault ? mistakes.WIN_COUNTS_DOUBLES : mistakes.WIN_NEVER_ENDS;
}

export async function judgeWinStops(table: Table, exam: Exam): Promise<Finding> {
  if (await countsEveryGuess(table)) {
    const expected = 'No letter has been found and attempts are left, so the game should go on.';
    return failed(mistakes.WIN_COUNTS_MISSES, expected, evidenceOf(await table.play(table.misses)));
  }
  const [inOrder = [], ...afterMisses] = await winningScripts(table);
  const scripts = [inOrder, table.hits, table.hits.toReversed(), ...afterMisses];
  for (const [index, game] of (await Promise.all(scripts.map(table.play))).entries()) {
    const guesses = scripts[index] ?? [];
    if (endsOnLastGuess(unbroken(game), guesses)) continue;
    if (index === 0) await requireRightLetters(exam);
    if (isMistake(await findingOf(() => judgeHitCost(table)), HIT_PLAYED_AS_MISS)) {
      throw new CannotTell('Every letter of the word must count as a hit first.');
    }
    if (game.status === 'over') {
      await requireFreeHits(table);
      await requireDisplayWord(exam, 'blanks');
      const expected = 'Letters are still hidden and attempts are left, so the game should go on.';
      return failed(mistakes.ENDS_EARLY, expected, evidenceOf(game));
    }
    const fussy =
      guesses.length > inOrder.length ? mistakes.WIN_NEEDS_NO_MISS : mistakes.WIN_NEEDS_ORDER;
    const mistake = index === 0 ? await whyNeverWon(exam, table) : fussy;
    const expected = `Every letter of \`${table.word}\` has been found, so the game should end here.`;
    return failed(mistake, expected, evidenceOf(game));
  }
  return PASS;
}

/** A game that takes its word from one call of `choose_word` and its letters from the next. */
export async function judgePickedOnce({ starts, player }: Exam): Promise<Finding> {
  for (const { run, secret } of starts) {
    const firstPick = run.returns.find(({ name }) => name === 'choose_word');
    const word = wordIn(firstPick?.value.json ?? null) ?? secret;
    if (word === secret || !/^[a-z]+$/.test(word)) continue;
    const letters = distinctLetters(word);
    const game = unbroken(await player.play(run.script.seed, letters));
    const isInUse = game.turns.some(
      ({ text }, index) => index > 0 && showsMask(text, word, letters.slice(0, index + 1)),
    );
    if (!isInUse || endsOnLastGuess(game, letters)) continue;
    const expected = `The game should end when the last letter of \`${word}\` is found.`;
    return failed(PICKED_TWICE, expected, evidenceOf({ ...game, secret: word }));
  }
  return PASS;
}
