// When a game ends, what it scores, and what it says then.
import { CannotTell, failed, PASS, worstOf, type Finding } from '../../../checker/finding.ts';
import { revealScore } from '../../../engine/reveal.ts';
import { missesLeft, statusOf } from '../../../engine/round.ts';
import { mixedGuesses, type Exchange, type Game } from '../../player/game.ts';
import { evidenceAt, unbroken } from '../../player/position.ts';
import { linesOf } from '../../reading/masks.ts';
import { hasOtherScore, shapeOf, showsScore } from '../../reading/numbers.ts';
import { endingAt, judgeWordShown, type Ending } from '../../rules/endings.ts';
import { judgeLossMeaning, judgeNoEndingYet, judgeWinMeaning } from '../../rules/meanings.ts';
import * as say from '../mistakes.ts';
import type { Kind } from '../questions.ts';
import type { Subject } from '../subject.ts';

export interface Ended {
  readonly exchanges: readonly Exchange[];
  /** The exchange at which the program or the rules ended the game. */
  readonly last: Exchange<Kind>;
  /** Whether the program did. */
  readonly isOver: boolean;
}

export async function playOut({ play }: Game<Kind>, guesses: readonly string[]): Promise<Ended> {
  const { exchanges } = await play(guesses);
  // "Play again?" may lead straight to the next guess, and a pause may follow every guess.
  const usualAsides = Math.min(...exchanges.map(({ asides }) => asides.length));
  const isOver = (at: Exchange): boolean =>
    unbroken(at).next !== 'guess' ||
    (statusOf(at.round) !== 'playing' && at.asides.length > usualAsides);
  const last = exchanges.find(isOver) ?? exchanges.at(-1);
  if (!last) throw new CannotTell('The program does not get as far as asking for a letter.');
  return { exchanges, last, isOver: isOver(last) };
}

export function judgeEnd({ last, isOver }: Ended): Finding {
  const { round } = last;
  const status = statusOf(round);
  if (isOver === (status !== 'playing')) return PASS;
  if (isOver) return failed(say.ENDS_EARLY, evidenceAt(last), { left: missesLeft(round) });
  if (status === 'won') return failed(say.WIN_MISSED, evidenceAt(last));
  return failed(say.LOSS_MISSED, evidenceAt(last), { wanted: round.missesAllowed });
}

/** A win after this many misses, or after as many as still leave one. */
export function playWin(game: Game<Kind>, missCount: number): Promise<Ended> {
  const misses = game.misses.slice(0, Math.min(missCount, game.opening.round.missesAllowed - 1));
  return playOut(game, missCount === 0 ? game.hits : [...misses, ...game.hits.toReversed()]);
}

export function wrongScore(last: Exchange): Finding {
  const { round } = last;
  const mistake = statusOf(round) === 'won' ? say.WIN_SCORE_WRONG : say.LOSS_SCORE_WRONG;
  return failed(mistake, evidenceAt(last), { wanted: revealScore(round), left: missesLeft(round) });
}

/** The usual word has a doubled letter, so a win test that is one letter out would suit it. */
async function playPlainWin({
  start,
  gameFrom,
  shortlist,
  words,
  choice,
}: Subject): Promise<Ended> {
  const plain = shortlist.get(choice.wordLength)?.at(-1) ?? '';
  const list = new Map(words).set(choice.wordLength, plain).values();
  return playWin(await gameFrom(await start(1, list), choice, plain), 0);
}

export async function judgeWinStops(game: Game<Kind>, subject: Subject): Promise<Finding> {
  const wins = await Promise.all([playWin(game, 0), playWin(game, 2), playPlainWin(subject)]);
  return worstOf(wins.map(judgeEnd)) ?? PASS;
}

export async function judgeWinScores(game: Game<Kind>, missCount: number): Promise<Finding> {
  const [{ last: one }, { last: other }] = await Promise.all([
    playWin(game, 0),
    playWin(game, missCount),
  ]);
  const isRight = ({ text, round }: Exchange, twin: Exchange): boolean =>
    showsScore(text, revealScore(round)) && !hasOtherScore(text, twin.text, revealScore(round));
  if (!isRight(one, other)) return wrongScore(one);
  return isRight(other, one) ? PASS : wrongScore(other);
}

export async function judgeLossStops(
  usual: Game<Kind>,
  { setUp, gameFrom, choice, ranges }: Subject,
): Promise<Finding> {
  const short = await gameFrom((await setUp())[0], { ...choice, missesAllowed: ranges.misses.min });
  const losses = await Promise.all([
    playOut(short, short.misses),
    playOut(usual, mixedGuesses(usual)),
  ]);
  return worstOf(losses.map(judgeEnd)) ?? PASS;
}

/** The last miss that is allowed must still leave a win. */
export async function judgeNarrowWin(game: Game<Kind>): Promise<Finding> {
  const ending = judgeEnd(await playWin(game, Infinity));
  return ending === PASS ? judgeWinScores(game, Infinity) : ending;
}

async function playLoss(game: Game<Kind>): Promise<Ended> {
  const loss = await playOut(game, mixedGuesses(game));
  if (statusOf(loss.last.round) === 'lost') return loss;
  throw new CannotTell('The word leaves too few wrong letters to lose with.');
}

export async function judgeLossScore(game: Game<Kind>): Promise<Finding> {
  const [{ exchanges, last }, win] = await Promise.all([playLoss(game), playWin(game, 0)]);
  const shown = judgeWordShown([last]);
  if (shown !== PASS) return shown;
  // The misses left are 0 too, on a line that every turn has.
  const wording = (line: string): string => shapeOf(line).replaceAll(/\b\p{L}\b|[^\p{L}#]/gu, '');
  const ordinary = new Set(
    exchanges.slice(0, -1).flatMap(({ text }) => linesOf(text).map(wording)),
  );
  const closing = linesOf(last.text)
    .filter((line) => !ordinary.has(wording(line)) || /score|point/.test(line))
    .join('\n');
  return showsScore(closing, 0) && !hasOtherScore(last.text, win.last.text, 0)
    ? PASS
    : wrongScore(last);
}

/** The score tells a win from a loss, so a message is not required. One that is given must be true. */
async function endingsOf(game: Game<Kind>): Promise<[win: Ending, loss: Ending]> {
  const [win, loss] = await Promise.all([playWin(game, 2), playOut(game, mixedGuesses(game))]);
  const ordinary = [win, loss].flatMap(({ exchanges }) => exchanges.slice(0, -1));
  return [endingAt(win.last, ordinary, game), endingAt(loss.last, ordinary, game)];
}

export async function judgeWinWords(game: Game<Kind>): Promise<Finding> {
  const { exchanges } = await game.play(mixedGuesses(game));
  const early = judgeNoEndingYet(exchanges.slice(0, -1), game.opening);
  return early === PASS ? judgeWinMeaning(...(await endingsOf(game))) : early;
}

export async function judgeLossWords(game: Game<Kind>): Promise<Finding> {
  await playLoss(game);
  const [win, loss] = await endingsOf(game);
  return judgeLossMeaning(loss, win);
}
