// What every turn shows: the word with its blanks, the guessed letters and the misses left.
import { PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { REVEAL_BLANK } from '../../../engine/reveal.ts';
import { correctLetters, displayWord, missedLetters, missesLeft } from '../../../engine/round.ts';
import { unbroken } from '../../shared/errors.ts';
import { hasRightMask } from '../../shared/exchange.ts';
import { numbersShown } from '../../shared/numbers.ts';
import { linesOf, showsMask } from '../../shared/masks.ts';
import { faultAt, midGame, type RevealGame, type Step } from '../game.ts';
import * as say from '../mistakes.ts';

const SHORTEST_KEYBOARD = 12;

/** Hits and misses by turns, each against the order of the alphabet, and one hit short of a win. */
export function mixedGuesses({ hits, misses }: RevealGame): string[] {
  const [first = '', ...rest] = hits.slice(0, -1);
  const found = [first, ...rest.toSorted().reverse()];
  return misses.flatMap((miss, index) => [...found.slice(index, index + 1), miss]);
}

export function expectedMask({ round }: Step): string {
  return say.EXPECTED.mask(displayWord(round.word, round.guessedLetters, REVEAL_BLANK));
}

export function showsMissesLeft({ text, round }: Step): boolean {
  return numbersShown(text).includes(missesLeft(round));
}

export async function judgeMask(game: RevealGame): Promise<Finding> {
  const steps = await game.play(mixedGuesses(game));
  const stopped = [game.opening, ...steps.slice(0, 1)].find(
    ({ at }) => unbroken(at).next !== 'guess',
  );
  if (stopped) {
    const hasOtherQuestion = stopped === game.opening && stopped.at.asides.length > 0;
    if (hasOtherQuestion)
      return unchecked('The checker could not tell which question asks for a letter.');
    return faultAt(stopped, say.NO_GUESS_LOOP, say.EXPECTED.asksForLetter);
  }
  // The letter that is left out above is at one end or the other, where a loop is likeliest to slip.
  const others = await game.play(game.hits.slice(1).toReversed());
  const wrong = [steps.slice(0, 4), others].flatMap(midGame).find((step) => !hasRightMask(step));
  return wrong ? faultAt(wrong, say.MASK_WRONG, expectedMask(wrong)) : PASS;
}

/** For each line, the letters that stand alone on it or in a run of nothing but guesses. */
function listsIn({ text, round }: Step): { line: string; letters: string }[] {
  const isListed = (token: string): boolean =>
    token.length === 1 || [...token].every((letter) => round.guessedLetters.includes(letter));
  return linesOf(text).map((line) => {
    const tokens = line.match(/(?<!\p{L}['’])(?<!\p{L})\p{L}+/gu) ?? [];
    return { line, letters: tokens.filter(isListed).join('') };
  });
}

/** The lines that show the guesses in order, in one list or in one for hits and one for misses. */
export function sortedLists(step: Step): string[] | undefined {
  const lists = listsIn(step);
  const { round } = step;
  const linesWith = (letters: readonly string[]): string[] =>
    lists
      .filter((list) => list.letters.includes(letters.toSorted().join('')))
      .map(({ line }) => line);
  const whole = linesWith(round.guessedLetters).slice(-1);
  if (whole.length > 0) return whole;
  // The word itself is no list of the hits, even where its letters happen to be in order.
  const hits = linesWith(correctLetters(round)).filter(
    (line) => !showsMask(line, round.word, round.guessedLetters),
  );
  const parted = [...hits.slice(-1), ...linesWith(missedLetters(round)).slice(-1)];
  return parted.length === 2 ? parted : undefined;
}

export async function judgeGuessList(game: RevealGame): Promise<Finding> {
  const steps = midGame(await game.play(mixedGuesses(game))).slice(0, 6);
  const wrong = steps.filter((step) => !sortedLists(step));
  const step = wrong.find(({ guesses }) => guesses.length >= 4) ?? wrong[0];
  if (!step) return PASS;
  const lists = listsIn(step).map(({ letters }) => letters);
  const hasKeyboard = linesOf(step.text).some(
    (line) =>
      (line.match(/\b[a-z]\b/g) ?? []).length >= SHORTEST_KEYBOARD || /[a-z]{16}/.test(line),
  );
  const { guessedLetters } = step.round;
  const isUnsorted = lists.some((letters) =>
    guessedLetters.every((letter) => letters.includes(letter)),
  );
  if (hasKeyboard) return unchecked('The checker cannot read which letters are marked as guessed.');
  return faultAt(
    step,
    isUnsorted ? say.GUESSES_UNSORTED : say.GUESSES_UNSHOWN,
    say.EXPECTED.guesses(guessedLetters.toSorted()),
  );
}

export async function judgeMissesLeft(game: RevealGame): Promise<Finding> {
  const steps = [game.opening, ...midGame(await game.play(mixedGuesses(game)))];
  const wrong = steps.find((step) => !showsMissesLeft(step));
  if (!wrong) return PASS;
  const isDrawnWith = (symbol: string): boolean =>
    steps.every(({ text, round }) =>
      linesOf(text).some((line) => line.split(symbol).length - 1 === missesLeft(round)),
    );
  if (
    [...new Set(game.opening.text.toLowerCase())].some(
      (symbol) => symbol.trim() !== '' && isDrawnWith(symbol),
    )
  )
    return PASS;
  const countsUp = steps.every(({ text, round }) =>
    [missedLetters(round).length, round.missesAllowed].every((count) =>
      numbersShown(text).includes(count),
    ),
  );
  if (countsUp && !/left|remain/i.test(wrong.text))
    return unchecked('The game counts the misses made, and the rules ask for the misses left.');
  return faultAt(wrong, say.MISSES_LEFT_WRONG, say.EXPECTED.missesLeft(missesLeft(wrong.round)));
}
