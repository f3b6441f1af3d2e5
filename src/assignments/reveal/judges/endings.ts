// When a game ends, and what it scores.
import { CannotTell, PASS, worstOf, type Finding } from '../../../checker/finding.ts';
import { revealScore } from '../../../engine/reveal.ts';
import { missesLeft, statusOf } from '../../../engine/round.ts';
import { unbroken } from '../../shared/errors.ts';
import { hasOtherScore, shapeOf, showsScore } from '../../shared/numbers.ts';
import { linesOf, showsWord } from '../../shared/masks.ts';
import { faultAt, type RevealGame, type Step } from '../game.ts';
import * as say from '../mistakes.ts';
import type { Subject } from '../subject.ts';
import { mixedGuesses } from './display.ts';

export interface Ended {
  readonly steps: readonly Step[];
  /** The step at which the program or the rules ended the game. */
  readonly last: Step;
  /** Whether the program did. */
  readonly isOver: boolean;
}

export async function playOut({ play }: RevealGame, guesses: readonly string[]): Promise<Ended> {
  const steps = await play(guesses);
  // "Play again?" may lead straight to the next guess, and a pause may follow every guess.
  const usualAsides = Math.min(...steps.map(({ at }) => at.asides.length));
  const isOver = (step: Step): boolean =>
    unbroken(step.at).next !== 'guess' ||
    (statusOf(step.round) !== 'playing' && step.at.asides.length > usualAsides);
  const last = steps.find(isOver) ?? steps.at(-1);
  if (!last) throw new CannotTell('The program does not get as far as asking for a letter.');
  return { steps, last, isOver: isOver(last) };
}

export function judgeEnd({ last, isOver }: Ended): Finding {
  const { round } = last;
  const status = statusOf(round);
  if (isOver === (status !== 'playing')) return PASS;
  if (isOver) return faultAt(last, say.ENDS_EARLY, say.EXPECTED.goesOn(missesLeft(round)));
  if (status === 'won') return faultAt(last, say.WIN_MISSED, say.EXPECTED.won);
  return faultAt(last, say.LOSS_MISSED, say.EXPECTED.lost(round.missesAllowed));
}

/** A win after this many misses, or after as many as still leave one. */
export function playWin(game: RevealGame, missCount: number): Promise<Ended> {
  const misses = game.misses.slice(0, Math.min(missCount, game.missesAllowed - 1));
  return playOut(game, missCount === 0 ? game.hits : [...misses, ...game.hits.toReversed()]);
}

export function expectedScore({ round }: Step): string {
  return statusOf(round) === 'won'
    ? say.EXPECTED.winScore(missesLeft(round), revealScore(round))
    : say.EXPECTED.lossScore;
}

export async function judgeWinStops(game: RevealGame): Promise<Finding> {
  const wins = await Promise.all([playWin(game, 0), playWin(game, 2)]);
  return worstOf(wins.map(judgeEnd)) ?? PASS;
}

export async function judgeWinScores(game: RevealGame, missCount: number): Promise<Finding> {
  const [one, other] = await Promise.all([playWin(game, 0), playWin(game, missCount)]);
  for (const [{ last }, twin] of [
    [one, other],
    [other, one],
  ] as const) {
    const score = revealScore(last.round);
    if (showsScore(last.text, score) && !hasOtherScore(last.text, twin.last.text, score)) continue;
    return faultAt(last, say.WIN_SCORE_WRONG, expectedScore(last));
  }
  return PASS;
}

export async function judgeLossStops({
  game,
  setUp,
  gameFrom,
  choice,
  ranges,
}: Subject): Promise<Finding> {
  const usual = await game();
  const short = await gameFrom((await setUp())[0], { ...choice, missesAllowed: ranges.misses.min });
  const losses = await Promise.all([
    playOut(short, short.misses),
    playOut(usual, mixedGuesses(usual)),
  ]);
  return worstOf(losses.map(judgeEnd)) ?? PASS;
}

/** The last miss that is allowed must still leave a win. */
export async function judgeNarrowWin(game: RevealGame): Promise<Finding> {
  const ending = judgeEnd(await playWin(game, Infinity));
  return ending === PASS ? judgeWinScores(game, Infinity) : ending;
}

export async function judgeLossWords(game: RevealGame): Promise<Finding> {
  const [{ steps, last }, win] = await Promise.all([
    playOut(game, mixedGuesses(game)),
    playWin(game, 0),
  ]);
  if (statusOf(last.round) !== 'lost')
    throw new CannotTell('The word leaves too few wrong letters to lose with.');
  if (!showsWord(last.text, game.word))
    return faultAt(last, say.WORD_UNSHOWN, say.EXPECTED.word(game.word));
  // The misses left are 0 too, on a line that every turn has.
  const wording = (line: string): string => shapeOf(line).replaceAll(/\b\p{L}\b|[^\p{L}#]/gu, '');
  const ordinary = new Set(steps.slice(0, -1).flatMap(({ text }) => linesOf(text).map(wording)));
  const closing = linesOf(last.text)
    .filter((line) => !ordinary.has(wording(line)) || /score|point/.test(line))
    .join('\n');
  if (showsScore(closing, 0) && !hasOtherScore(last.text, win.last.text, 0)) return PASS;
  return faultAt(last, say.LOSS_SCORE_WRONG, say.EXPECTED.lossScore);
}
