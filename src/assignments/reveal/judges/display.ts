// What every turn shows: the word with its blanks, the guessed letters and the misses left.
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { REVEAL_BLANK } from '../../../engine/reveal.ts';
import {
  correctLetters,
  displayWord,
  missedLetters,
  missesLeft,
  statusOf,
} from '../../../engine/round.ts';
import { mixedGuesses, type Exchange, type Game } from '../../player/game.ts';
import { evidenceAt, unbroken } from '../../player/position.ts';
import { linesOf, showsMask } from '../../reading/masks.ts';
import { hasRightMask } from '../../reading/messages.ts';
import { numbersShown, shapeOf } from '../../reading/numbers.ts';
import { judgeReplyMeanings } from '../../rules/meanings.ts';
import * as say from '../mistakes.ts';

const SHORTEST_KEYBOARD = 12;

/** The exchanges after which both the rules and the program go on with the game. */
export function midGame(exchanges: readonly Exchange[]): Exchange[] {
  return exchanges.filter(
    (at) => unbroken(at).next === 'guess' && statusOf(at.round) === 'playing',
  );
}

async function playMixed(game: Game): Promise<readonly Exchange[]> {
  return (await game.play(mixedGuesses(game))).exchanges;
}

export function wrongMask(at: Exchange): Finding {
  const wanted = displayWord(at.round.word, at.round.guessedLetters, REVEAL_BLANK);
  return failed(say.MASK_WRONG, evidenceAt(at), { wanted });
}

export function showsMissesLeft({ text, round }: Exchange): boolean {
  return numbersShown(text).includes(missesLeft(round));
}

export async function judgeMask(game: Game): Promise<Finding> {
  const exchanges = await playMixed(game);
  const stopped = [game.opening, ...exchanges.slice(0, 1)].find(
    (at) => unbroken(at).next !== 'guess',
  );
  if (stopped) {
    const hasOtherQuestion = stopped === game.opening && stopped.asides.length > 0;
    if (hasOtherQuestion)
      return unchecked('The checker could not tell which question asks for a letter.');
    return failed(say.NO_GUESS_LOOP, evidenceAt(stopped));
  }
  // The letter that is left out above is at one end or the other, where a loop is likeliest to slip.
  const { exchanges: others } = await game.play(game.hits.slice(1).toReversed());
  const wrong = [exchanges.slice(0, 4), others]
    .flatMap(midGame)
    .find((exchange) => !hasRightMask(exchange));
  return wrong ? wrongMask(wrong) : PASS;
}

/** The word and the count tell a hit from a miss, so a message is not required, but it must be true. */
export async function judgeReplies(game: Game): Promise<Finding> {
  const [hit, miss] = midGame(await playMixed(game));
  return hit && miss ? judgeReplyMeanings('letter', hit, miss, game.opening) : PASS;
}

/** For each line, the letters that stand alone on it or in a run of nothing but guesses. */
function listsIn({ text, round }: Exchange): { line: string; letters: string }[] {
  const isListed = (token: string): boolean =>
    token.length === 1 || [...token].every((letter) => round.guessedLetters.includes(letter));
  return linesOf(text).map((line) => {
    const tokens = line.match(/(?<!\p{L}['’])(?<!\p{L})\p{L}+/gu) ?? [];
    return { line, letters: tokens.filter(isListed).join('') };
  });
}

/** The lines that show the guesses in order, in one list or in one for hits and one for misses. */
export function sortedLists(exchange: Exchange): string[] | undefined {
  const lists = listsIn(exchange);
  const { round } = exchange;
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

export async function judgeGuessList(game: Game): Promise<Finding> {
  const exchanges = midGame(await playMixed(game)).slice(0, 6);
  const wrong = exchanges.filter((exchange) => !sortedLists(exchange));
  const exchange = wrong.find(({ round }) => round.guessedLetters.length >= 4) ?? wrong[0];
  if (!exchange) return PASS;
  const lists = listsIn(exchange).map(({ letters }) => letters);
  const hasKeyboard = linesOf(exchange.text).some(
    (line) =>
      (line.match(/\b[a-z]\b/g) ?? []).length >= SHORTEST_KEYBOARD || /[a-z]{16}/.test(line),
  );
  const { guessedLetters } = exchange.round;
  const isUnsorted = lists.some((letters) =>
    guessedLetters.every((letter) => letters.includes(letter)),
  );
  if (hasKeyboard) return unchecked('The checker cannot read which letters are marked as guessed.');
  return failed(isUnsorted ? say.GUESSES_UNSORTED : say.GUESSES_UNSHOWN, evidenceAt(exchange), {
    wanted: guessedLetters.toSorted(),
  });
}

export async function judgeMissesLeft(game: Game): Promise<Finding> {
  const exchanges = [game.opening, ...midGame(await playMixed(game))];
  const wrong = exchanges.find((exchange) => !showsMissesLeft(exchange));
  if (!wrong) return PASS;
  const isDrawnWith = (symbol: string): boolean =>
    exchanges.every(({ text, round }) =>
      linesOf(text).some((line) => line.split(symbol).length - 1 === missesLeft(round)),
    );
  if (
    [...new Set(game.opening.text.toLowerCase())].some(
      (symbol) => symbol.trim() !== '' && isDrawnWith(symbol),
    )
  )
    return PASS;
  const countsUp = exchanges.every(({ text, round }) =>
    [missedLetters(round).length, round.missesAllowed].every((count) =>
      numbersShown(text).includes(count),
    ),
  );
  if (countsUp && !/left|remain/i.test(wrong.text))
    return unchecked('The game counts the misses made, and the rules ask for the misses left.');
  return failed(say.MISSES_LEFT_WRONG, evidenceAt(wrong), { wanted: missesLeft(wrong.round) });
}

/** Whether an exchange shows the misses left and the guessed letters as its twin does. */
export function showsSameState(exchange: Exchange, twin: Exchange): boolean {
  const listed = (each: Exchange): string => sortedLists(each)?.map(shapeOf).join() ?? '';
  const listsAlike = listed(twin) === '' || listed(exchange) === listed(twin);
  return listsAlike && (!showsMissesLeft(twin) || showsMissesLeft(exchange));
}
