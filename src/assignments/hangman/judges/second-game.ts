// A program that offers another game must start it afresh, with a new word.
import { failed, PASS, type Finding } from '../../../checker/finding.ts';
import { replayOf } from '../../../checker/runner.ts';
import { distinctLetters } from '../../../engine/letters.ts';
import { answersIn } from '../../../python/transcript.ts';
import {
  endsOnLastGuess,
  isOver,
  type Game,
  type Played,
  type ReadyGame,
} from '../../player/game.ts';
import { isOdd, lettersOnly } from '../../player/letters.ts';
import { evidenceAt, unbroken } from '../../player/position.ts';
import { askedAt, isSameInput } from '../../player/question.ts';
import { showsWord } from '../../reading/masks.ts';
import { hasRightMask } from '../../reading/messages.ts';
import { SAME_WORD_AGAIN } from '../mistakes/functions.ts';
import * as say from '../mistakes/play.ts';
import { wordIn } from '../secret.ts';
import { isReady, type Start } from '../starts.ts';
import { bestStarts, inItsOwnCase, type Subject } from '../subject.ts';
import { baseline, survival } from './costs.ts';
import { placeOfPick } from './words.ts';

/** With two words to pick from, this many games all repeat theirs once in 4,000 programs. */
const SECOND_GAMES = 12;

function asksAfter(played: Played): boolean {
  const { run, from } = played.last;
  return isOver(played) && run.events.slice(from).some(({ kind }) => kind === 'input');
}

function linesUpToEnd({ last: { run, from } }: Played): string[] {
  return answersIn(run.events.slice(0, from));
}

/** As far as the program goes towards another game. */
function startAfter(played: Played, { starts }: Subject): Promise<Start> {
  return starts.at(played.last.run.script.seed, linesUpToEnd(played));
}

/** The next game, if this one is over and the program offers another. */
async function secondGame(played: Played, subject: Subject): Promise<Start | undefined> {
  const start = asksAfter(played) ? await startAfter(played, subject) : undefined;
  return start && isReady(start) ? start : undefined;
}

export async function judgeSecondWord(game: ReadyGame, subject: Subject): Promise<Finding | null> {
  const again = await secondGame(await game.play(game.hits), subject);
  if (!again) return null;
  if (again.secret !== game.secret) return PASS;
  // A word that never varies is another fault.
  if (!(await subject.findStart((secret) => secret !== again.secret))) return null;
  for (let seed = 1; seed <= SECOND_GAMES; seed++) {
    const first = await subject.starts.at(seed);
    const second = await secondGame(await first.play(first.hits), subject);
    if (second && second.secret !== first.secret) return PASS;
  }
  return failed(SAME_WORD_AGAIN, evidenceAt(again.opening), {}, placeOfPick(subject));
}

/** A second game that is over as it starts prints its ending, and asks its question again. */
async function endsAtOnce(
  { word }: Game,
  { opening }: Start,
  { starts }: Subject,
): Promise<Finding | undefined> {
  if (opening.run.ending.kind !== 'waiting') return undefined;
  const asked = askedAt(opening.run, opening.run.events.length - 1);
  for (const answer of ['y', 'yes', ...opening.lines.slice(-1)]) {
    const lines = [...opening.lines, answer];
    const run = await starts.player.runWith(opening, lines);
    const next = askedAt(run, run.events.length - 1);
    const picked = run.returns.map(({ value }) => lettersOnly(wordIn(value.json) ?? ''));
    const isEnding = [word, ...picked].some(
      (each) => each.length > 3 && showsWord(next.shown, each) && !showsWord(asked.prompt, each),
    );
    if (isEnding && run.ending.kind === 'waiting' && isSameInput(next, asked))
      return failed(say.OVER_AT_ONCE, {
        events: run.events.slice(asked.index),
        replay: replayOf(run, lines),
      });
  }
  return undefined;
}

async function judgeWinAfter(
  first: Game,
  { secret, hits, play }: Start,
): Promise<Finding | undefined> {
  // A word that no first game could be won with says nothing about the second.
  if (!/^[a-z]+$/i.test(secret) || isOdd(secret) !== isOdd(first.secret)) return undefined;
  const played = unbroken(await play(hits));
  const wrong = played.exchanges
    .slice(0, hits.length - 1)
    .find((exchange) => !hasRightMask(exchange));
  if (!wrong && endsOnLastGuess(played, hits)) return undefined;
  return failed(say.GUESSES_LEFT_OVER, evidenceAt(wrong ?? played.last));
}

/** How many misses a first game allows at a word like this, since that may depend on its length. */
async function allowedFor(word: string, game: ReadyGame, subject: Subject): Promise<number | null> {
  const shape = (each: string): string => `${each.length} ${distinctLetters(each).length}`;
  const others = bestStarts(await subject.sample());
  const alike = others.find((other) => shape(other.word) === shape(word));
  const other = alike ?? others.find(({ secret }) => secret.length !== game.word.length);
  if (!other) return null;
  const { misses } = await survival(await inItsOwnCase(other), []);
  return alike || misses === (await baseline(game)) ? misses : null;
}

async function judgeLossAfter(
  first: ReadyGame,
  second: Start,
  subject: Subject,
): Promise<Finding | undefined> {
  const played = unbroken(await second.play(second.misses));
  const got = isOver(played) ? played.exchanges.length : null;
  if (got === (await baseline(first))) return undefined;
  const wanted = await allowedFor(second.word, first, subject);
  if (wanted === null || got === wanted) return undefined;
  return failed(say.MISSES_LEFT_OVER, evidenceAt(played.last), { wanted, got });
}

/** Plays on after a win that had a miss in it, and after a loss. */
export async function judgeSecondGame(game: ReadyGame, subject: Subject): Promise<Finding | null> {
  const [plainWin, loss] = await Promise.all([game.play(game.hits), game.play(game.misses)]);
  if (![plainWin, loss].some(asksAfter)) return null;
  const win = await game.play([
    ...game.misses.slice(0, loss.exchanges.length > 1 ? 1 : 0),
    ...game.hits,
  ]);
  let isPlayed = false;
  for (const played of [win, loss].filter(asksAfter)) {
    const second = await startAfter(played, subject);
    isPlayed ||= isReady(second);
    // Where a win leads straight on to the next word, the lives may be meant to last.
    const isOffered = second.opening.lines.length > linesUpToEnd(played).length;
    const fault = isReady(second)
      ? ((await judgeWinAfter(game, second)) ??
        (isOffered && (await judgeLossAfter(game, second, subject))))
      : await endsAtOnce(game, second, subject);
    if (fault) return fault;
  }
  return isPlayed ? PASS : null;
}
