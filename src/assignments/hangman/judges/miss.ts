// What a miss says, what it costs, and whether the last one stops the game.
import { CannotTell, failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import {
  endsOnLastGuess,
  exchangeOf,
  unfinished,
  type Exchange,
  type Played,
  type ReadyGame,
} from '../../player/game.ts';
import { evidenceAt } from '../../player/position.ts';
import { linesOf, showsWord } from '../../reading/masks.ts';
import { messagesOf, saysSomethingNew, showsNewSign } from '../../reading/messages.ts';
import { countsDownTo, numbersShown } from '../../reading/numbers.ts';
import { judgeReplyMeanings } from '../../rules/meanings.ts';
import * as say from '../mistakes/play.ts';
import { givesLetters } from '../starts.ts';
import type { Subject } from '../subject.ts';
import { declaredAttempts, survival, type Survival } from './costs.ts';
import { firstReplies } from './hit.ts';

/** A number that falls fewer times than this may do so by chance. */
const SHORTEST_COUNTDOWN = 3;

export async function judgeMissAnnounced(game: ReadyGame): Promise<Finding> {
  const [hit, miss] = await firstReplies(game);
  if (showsNewSign(miss, [game.opening, hit])) {
    // When a hit has a message too, the hit's part reads both.
    const isAlone = !saysSomethingNew(hit, [game.opening, miss]);
    return isAlone ? judgeReplyMeanings('letter', hit, miss, game.opening) : PASS;
  }
  // A drawing that loses a line adds nothing new, but it has changed.
  const misses = await game.play(game.misses);
  const stateOf = (each: Exchange): string => [messagesOf(each), numbersShown(each.text)].join();
  if (misses.exchanges.length > 2 && stateOf(miss) !== stateOf(exchangeOf(misses, 1))) return PASS;
  return failed(say.MISS_NOT_ANNOUNCED, evidenceAt(miss));
}

/** The game of misses alone, provided that it says something about the attempts. */
export async function allMisses(game: ReadyGame): Promise<Survival> {
  const [found, hits] = await Promise.all([survival(game, []), game.play(game.hits)]);
  if (found.misses === null && (declaredAttempts(game) ?? 0) > game.misses.length)
    throw new CannotTell('There are more attempts than wrong letters.');
  if (found.misses === 1 && endsOnLastGuess(hits, [game.hits[0]]))
    throw new CannotTell('The game ends after one guess of any kind.');
  return found;
}

/** For a game that is never lost: whether a counter or a drawing moves, or the word is shown. */
function countsMisses({ exchanges }: Played): boolean {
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

export async function judgeMissCost(game: ReadyGame): Promise<Finding> {
  const wanted = declaredAttempts(game);
  const { played, misses: got } = await allMisses(game);
  if (got === null) {
    if (countsMisses(played)) return PASS;
    return failed(say.MISS_IS_FREE, evidenceAt(played.last), { got: played.exchanges.length });
  }
  if (wanted === null || !isOvercharged(wanted, got)) return PASS;
  return failed(say.MISS_COSTS_MORE, evidenceAt(played.last), { wanted, got });
}

/** Plays the letters that the other games never reach, as many at a time as the game allows. */
export async function judgeEveryMiss(game: ReadyGame): Promise<Finding> {
  const { misses: allowed } = await allMisses(game);
  // A game that gives the vowels away may count them as guessed, even those that the word lacks.
  if (allowed === null || allowed === 1 || givesLetters(game)) return PASS;
  const untried = game.misses.slice(allowed);
  const size = allowed - 1;
  const groups = untried.flatMap((_, index) =>
    index % size === 0 ? [untried.slice(index, index + size)] : [],
  );
  const isCharged = async (letters: readonly string[]): Promise<boolean> =>
    (await survival(game, letters)).misses === allowed - letters.length;
  const charged = await Promise.all(groups.map(isCharged));
  for (const letter of groups.filter((_, index) => !charged[index]).flat()) {
    const { played, misses } = await survival(game, [letter]);
    if (misses !== allowed - 1)
      return failed(say.LETTER_SINGLED_OUT, evidenceAt(exchangeOf(played, 0)));
  }
  return PASS;
}

/** The miss before the last, if the game's counter has reached 0 there. A score may fall as well. */
function spentCounter(survived: readonly Exchange[]): Exchange | undefined {
  const texts = survived.map(({ text }) => text);
  const isSpent =
    texts.length >= SHORTEST_COUNTDOWN && countsDownTo(0, texts) && !countsDownTo(1, texts);
  return isSpent ? survived.at(-1) : undefined;
}

/** The strokes of a figure, on lines that hold no word. */
function strokesIn({ text }: Exchange): number {
  const picture = linesOf(text)
    .filter((line) => !/\p{L}{2}|[1-9]/u.test(line))
    .join('');
  return picture.includes('|') ? picture.replaceAll(/[^|/\\o0]/g, '').length : 0;
}

/** A list of pictures that is read from the wrong end takes the figure apart as the misses grow. */
function pictureShrinks(survived: readonly Exchange[]): boolean {
  const strokes = survived.map(strokesIn);
  const changes = strokes.slice(1).map((count, index) => count - (strokes[index] ?? 0));
  return changes.every((change) => change <= 0) && changes.filter(Boolean).length > 1;
}

export async function judgeLossStops(game: ReadyGame, { settings }: Subject): Promise<Finding> {
  const wanted = declaredAttempts(game);
  const { played, misses: got } = await allMisses(game);
  const evidence = evidenceAt(played.last);
  if (got === null) {
    if (!countsMisses(played)) return unchecked('A miss must cost an attempt first.');
    return failed(say.NEVER_LOST, evidence, { got: played.exchanges.length });
  }
  const { attempts } = settings.hangman;
  if (got === 1 && attempts > 1 && (wanted ?? 1) === 1) {
    if (game.opening.lines.includes('1'))
      return unchecked('The checker may have asked for a game of one miss.');
    return failed(say.SINGLE_MISS, evidence, { wanted: attempts });
  }
  const spent = wanted === null ? spentCounter(unfinished(played)) : undefined;
  if (spent) return failed(say.COUNTER_RUNS_ON, evidenceAt(spent));
  if (wanted === null || wanted === got)
    return pictureShrinks(unfinished(played)) ? { verdict: 'pass', note: say.NOTES.shrinks } : PASS;
  if (isOvercharged(wanted, got)) return unchecked('A miss must cost one attempt first.');
  return failed(say.WRONG_ATTEMPTS, evidence, { wanted, got });
}
