// Whether the game stops when the word is found, and the games whose endings are read.
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { distinctLetters } from '../../../engine/letters.ts';
import { missedLetters, statusOf } from '../../../engine/round.ts';
import {
  endsOnLastGuess,
  isOver,
  unfinished,
  winWithAMiss,
  type Game,
  type Played,
  type ReadyGame,
} from '../../player/game.ts';
import { hasDoubledLetter, lettersOnly } from '../../player/letters.ts';
import { evidenceAt, unbroken } from '../../player/position.ts';
import { showsMask } from '../../reading/masks.ts';
import {
  endingAt,
  judgeLossAnnounced,
  judgeWinAnnounced,
  type Ending,
} from '../../rules/endings.ts';
import { judgeNoEndingYet } from '../../rules/meanings.ts';
import { PICKED_TWICE } from '../mistakes/functions.ts';
import * as say from '../mistakes/play.ts';
import { wordIn } from '../secret.ts';
import type { Subject } from '../subject.ts';
import { countsEveryGuess, declaredAttempts, survival } from './costs.ts';
import { allMisses } from './miss.ts';
import { shortList } from './words.ts';

const OTHER_GAMES = 5;

/** The hits in the order that `choose_word` gave them, which suits any win test. */
function lettersInOrder({ word, hits, opening }: Game, { playOnly }: Subject): string[] {
  const pick = playOnly
    ? null
    : opening.run.returns.findLast(({ name }) => name === 'choose_word')?.value.json;
  const letters = Array.isArray(pick) && Array.isArray(pick[1]) ? pick[1] : [];
  const spelt = lettersOnly(letters.filter((letter) => typeof letter === 'string').join(''));
  return distinctLetters(spelt + word).filter((letter) => hits.includes(letter));
}

/** Wins with no miss, with one, and with all but the last. */
async function winningScripts(game: ReadyGame, subject: Subject): Promise<string[][]> {
  const loss = await game.play(game.misses);
  const measured = loss.goesOn ? 2 : loss.exchanges.length;
  const spare = Math.min(measured, declaredAttempts(game) ?? Infinity) - 1;
  const inOrder = lettersInOrder(game, subject);
  const narrow = [...game.misses.slice(0, spare), ...inOrder];
  return [inOrder, ...(spare > 1 ? [winWithAMiss(game)] : []), ...(spare > 0 ? [narrow] : [])];
}

async function winsWithoutDoubles(subject: Subject): Promise<boolean> {
  const start = await subject.findStart(
    (secret) => /^[a-z]+$/i.test(secret) && !hasDoubledLetter(lettersOnly(secret)),
  );
  const letters = start ? lettersInOrder(start, subject) : [];
  return start !== undefined && endsOnLastGuess(await start.play(letters), letters);
}

/** Wins under other seeds: at every word of a short list, and enough to hear any random praise. */
async function otherWins(subject: Subject): Promise<(Game & Played)[]> {
  const [listed, sampled] = await Promise.all([shortList(subject), subject.sample()]);
  const all = new Set([...listed, ...sampled.filter(({ secret }) => secret !== '')]);
  const starts = [...all].slice(0, Math.max(listed.length, OTHER_GAMES));
  return Promise.all(
    starts.map(async (start) => ({ ...start, ...(await start.play(start.hits)) })),
  );
}

export async function judgeWinStops(game: ReadyGame, subject: Subject): Promise<Finding> {
  if (await countsEveryGuess(game))
    return failed(say.WIN_COUNTS_MISSES, evidenceAt((await game.play(game.misses)).last));
  const [inOrder = [], ...afterMisses] = await winningScripts(game, subject);
  const scripts = [inOrder, game.hits, game.hits.toReversed(), ...afterMisses];
  for (const [index, played] of (
    await Promise.all(scripts.map((script) => game.play(script)))
  ).entries()) {
    const guesses = scripts[index] ?? [];
    if (endsOnLastGuess(unbroken(played), guesses)) continue;
    const evidence = evidenceAt(played.last);
    if (isOver(played)) return failed(say.ENDS_EARLY, evidence);
    if (index > 0)
      return failed(
        guesses.length > inOrder.length ? say.WIN_NEEDS_NO_MISS : say.WIN_NEEDS_ORDER,
        evidence,
      );
    const countsDoubles = hasDoubledLetter(game.word) && (await winsWithoutDoubles(subject));
    return failed(countsDoubles ? say.WIN_COUNTS_DOUBLES : say.WIN_NEVER_ENDS, evidence);
  }
  const odd = (await otherWins(subject)).find(
    (other) => /^[a-z]+$/.test(other.secret) && !other.error && !endsOnLastGuess(other, other.hits),
  );
  return odd ? failed(say.WIN_DEPENDS_ON_WORD, evidenceAt(odd.last)) : PASS;
}

/** A game that takes its word from one call of `choose_word` and its letters from the next. */
export async function judgePickedOnce({ sample }: Subject): Promise<Finding> {
  for (const { opening, secret, play } of await sample()) {
    const firstPick = opening.run.returns.find(({ name }) => name === 'choose_word');
    const word = wordIn(firstPick?.value.json ?? null) ?? secret;
    if (word === secret || !/^[a-z]+$/.test(word)) continue;
    const letters = distinctLetters(word);
    const played = unbroken(await play(letters));
    const isInUse = played.exchanges.some(
      ({ text }, index) => index > 0 && showsMask(text, word, letters.slice(0, index + 1)),
    );
    if (!isInUse || endsOnLastGuess(played, letters)) continue;
    const guesses = played.exchanges.map(({ typed }) => typed);
    return failed(PICKED_TWICE, evidenceAt({ ...played.last, secret: { word, guesses } }));
  }
  return PASS;
}

/** The loss first, then each win that ended when it should. */
async function endingsOf(game: ReadyGame, subject: Subject): Promise<[Ending, ...Ending[]]> {
  const scripts = await winningScripts(game, subject);
  const [others, loss, ...wins] = await Promise.all([
    otherWins(subject),
    game.play(game.misses),
    ...scripts.map((script) => game.play(script)),
  ]);
  const ordinary = [loss, ...wins, ...others].flatMap(({ exchanges }) => exchanges.slice(0, -1));
  const read = ({ last }: Played): Ending => endingAt(last, ordinary, game);
  return [
    read(loss),
    ...wins.filter((win, index) => endsOnLastGuess(win, scripts[index] ?? [])).map(read),
  ];
}

export async function judgeWinWords(game: ReadyGame, subject: Subject): Promise<Finding> {
  const [loss, ...wins] = await endingsOf(game, subject);
  const games = await Promise.all([game.play(game.hits), game.play(game.misses)]);
  // An ending that comes when it is due, in a game that then goes on, is the fault of `stops`.
  const allowed = Math.min(declaredAttempts(game) ?? Infinity, subject.settings.hangman.attempts);
  const midGame = games
    .flatMap(unfinished)
    .filter(({ round }) => statusOf(round) !== 'won' && missedLetters(round).length < allowed);
  const early = judgeNoEndingYet(midGame, game.opening);
  return early === PASS ? judgeWinAnnounced(wins, loss) : early;
}

export async function judgeLossWords(game: ReadyGame, subject: Subject): Promise<Finding> {
  if ((await allMisses(game)).misses === null) return unchecked('No game was lost.');
  const afterHit = await survival(game, [game.hits[0]]);
  const [loss, ...wins] = await endingsOf(game, subject);
  return judgeLossAnnounced(loss, wins, afterHit.misses ? [afterHit.played.last] : []);
}
