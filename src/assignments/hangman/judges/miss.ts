// What a miss says, what it costs, and whether the last one stops the game.
import { CannotTell, failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { endsOnLastGuess, evidenceOf, exchangeOf, type Game } from '../../play/game.ts';
import type { Exchange } from '../../shared/exchange.ts';
import { linesOf, showsWord } from '../../shared/masks.ts';
import { messagesOf, outputDiffers, outputOf } from '../../shared/replies.ts';
import type { SeededGame } from '../../play/seeded-game.ts';
import { NEVER_LOST, SINGLE_MISS, WRONG_ATTEMPTS } from '../mistakes/endings.ts';
import {
  LETTER_SINGLED_OUT,
  MISS_COSTS_MORE,
  MISS_IS_FREE,
  MISS_NOT_ANNOUNCED,
} from '../mistakes/guesses.ts';
import type { Subject } from '../subject.ts';
import { countMisses, declaredAttempts, survival, type Survival } from './costs.ts';
import { noteOnPicture } from './picture.ts';

export async function judgeMissAnnounced(seeded: SeededGame): Promise<Finding> {
  const [hits, misses] = await Promise.all([seeded.play(seeded.hits), seeded.play(seeded.misses)]);
  const miss = exchangeOf(misses, 0);
  const known = [misses.opening, exchangeOf(hits, 0)].flatMap(outputOf);
  if (outputOf(miss).some((line) => !known.includes(line))) return PASS;
  // A drawing that loses a line adds nothing new, but it has changed.
  if (misses.exchanges.length > 2 && outputDiffers(miss, exchangeOf(misses, 1))) return PASS;
  const expected = `\`${miss.typed}\` is not in the word, so the program should say so.`;
  return failed(MISS_NOT_ANNOUNCED, expected, evidenceOf(misses, miss));
}

/** The game of misses alone, provided that it says something about the attempts. */
export async function allMisses(seeded: SeededGame): Promise<Survival> {
  const [found, hits] = await Promise.all([survival(seeded, []), seeded.play(seeded.hits)]);
  if (found.misses === null && (declaredAttempts(seeded) ?? 0) > seeded.misses.length) {
    throw new CannotTell('There are more attempts than wrong letters.');
  }
  if (found.misses === 1 && endsOnLastGuess(hits, [seeded.hits[0]])) {
    throw new CannotTell('The game ends after one guess of any kind.');
  }
  return found;
}

/** For a game that is never lost: whether a counter or a drawing moves, or the word is shown. */
function countsMisses({ exchanges }: Game): boolean {
  const isDrawing = (line: string): boolean => !/\p{L}{2}/u.test(line);
  const signs = exchanges.map((exchange) =>
    JSON.stringify([
      exchange.text.match(/\d+/g),
      messagesOf(exchange).filter(isDrawing),
      showsWord(exchange.text, exchange.round.word),
    ]),
  );
  return new Set(signs).size > 1;
}

function isOvercharged(declared: number, allowed: number): boolean {
  return allowed < declared - 1 && allowed <= Math.ceil(declared / 2);
}

export async function judgeMissCost(seeded: SeededGame): Promise<Finding> {
  const declared = declaredAttempts(seeded);
  const { game, misses: allowed } = await allMisses(seeded);
  if (allowed === null) {
    if (countsMisses(game)) return PASS;
    const expected = `Each miss should cost an attempt, but the game was still going after ${countMisses(game.exchanges.length)}.`;
    return failed(MISS_IS_FREE, expected, evidenceOf(game));
  }
  if (declared === null || !isOvercharged(declared, allowed)) return PASS;
  const expected = `\`attempts\` starts at ${declared}, but the game ended after ${countMisses(allowed)}.`;
  return failed(MISS_COSTS_MORE, expected, evidenceOf(game));
}

/** Plays the letters that the other games never reach, as many at a time as the game allows. */
export async function judgeEveryMiss(seeded: SeededGame): Promise<Finding> {
  const { misses: allowed } = await allMisses(seeded);
  if (allowed === null || allowed === 1) return PASS;
  const untried = seeded.misses.slice(allowed);
  const size = allowed - 1;
  const groups = untried.flatMap((_, index) =>
    index % size === 0 ? [untried.slice(index, index + size)] : [],
  );
  const isCharged = async (letters: readonly string[]): Promise<boolean> =>
    (await survival(seeded, letters)).misses === allowed - letters.length;
  const charged = await Promise.all(groups.map(isCharged));
  for (const letter of groups.filter((_, index) => !charged[index]).flat()) {
    if (await isCharged([letter])) continue;
    const expected = `\`${letter}\` should cost one attempt, like any other letter that is not in the word.`;
    return failed(LETTER_SINGLED_OUT, expected, evidenceOf(await seeded.play([letter])));
  }
  return PASS;
}

/** The miss before the last, if a number that fell by one with each miss has reached 0 there. */
function spentCounter({ exchanges }: Game): Exchange | undefined {
  const survived = exchanges.slice(0, -1);
  const isLeft = /left|remain|li(fe|ves)|attempt|tries|chance|guess|turn/;
  const countsDown = survived.every(({ text }, index) =>
    linesOf(text).some(
      (line) =>
        isLeft.test(line) &&
        line
          .match(/\d+/g)
          ?.map(Number)
          .includes(survived.length - index - 1),
    ),
  );
  return survived.length > 2 && countsDown ? survived.at(-1) : undefined;
}

export async function judgeLossStops(seeded: SeededGame, { settings }: Subject): Promise<Finding> {
  const declared = declaredAttempts(seeded);
  const { game, misses: allowed } = await allMisses(seeded);
  if (allowed === null) {
    if (!countsMisses(game)) return unchecked('A miss must cost an attempt first.');
    const expected = `The game should end on the last attempt, but it was still going after ${countMisses(game.exchanges.length)}.`;
    return failed(NEVER_LOST, expected, evidenceOf(game));
  }
  const { attempts } = settings.hangman;
  if (allowed === 1 && attempts > 1 && (declared ?? 1) === 1) {
    if (seeded.start.run.script.lines.includes('1'))
      return unchecked('The checker may have asked for a game of one miss.');
    return failed(
      SINGLE_MISS,
      `The game should go on after one miss. The course allows ${attempts}.`,
      evidenceOf(game),
    );
  }
  const spent = declared === null ? spentCounter(game) : undefined;
  if (spent) {
    const expected = 'The count of attempts has come down to 0, so the game should end here.';
    return failed(WRONG_ATTEMPTS, expected, evidenceOf(game, spent));
  }
  if (declared === null || declared === allowed)
    return { verdict: 'pass', note: noteOnPicture(game) };
  if (isOvercharged(declared, allowed)) return unchecked('A miss must cost one attempt first.');
  const expected = `\`attempts\` starts at ${declared}, so the game should end after ${countMisses(declared)}. It ended after ${allowed}.`;
  return failed(WRONG_ATTEMPTS, expected, evidenceOf(game));
}
