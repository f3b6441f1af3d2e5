// A program that offers another game must start it afresh.
import { failed, PASS, type Finding } from '../../../checker/finding.ts';
import { replayOf } from '../../../checker/runner.ts';
import { distinctLetters } from '../../../engine/letters.ts';
import { answersIn, printedText } from '../../../python/transcript.ts';
import type { Autoplayer } from '../../play/autoplayer.ts';
import { endsOnLastGuess, evidenceOf, lastExchange, type Game } from '../../play/game.ts';
import { unbroken } from '../../shared/errors.ts';
import { hasRightMask } from '../../shared/exchange.ts';
import { hitsFor, isOdd, lettersOnly, missesFor } from '../../shared/letters.ts';
import { showsWord } from '../../shared/masks.ts';
import { wordIn } from '../../play/secret.ts';
import { bestStarts, seededGameFor, type SeededGame } from '../../play/seeded-game.ts';
import { STATE_LEFT_OVER } from '../mistakes/endings.ts';
import type { Subject } from '../subject.ts';
import { baseline, countMisses, survival } from './costs.ts';

function asksAfter(game: Game): boolean {
  const ending = game.run.events.slice(lastExchange(game).from);
  return game.status === 'over' && ending.some(({ kind }) => kind === 'input');
}

/** The next game at its first prompt, if this one is over and the program offers another. */
export async function secondStart(autoplayer: Autoplayer, game: Game): Promise<Game | undefined> {
  if (!asksAfter(game)) return undefined;
  const start = await autoplayer.playAfter(game, []);
  return start.status === 'playing' && start.secret !== '' ? start : undefined;
}

/** A second game that is over as it starts prints its ending, and asks its question again. */
async function endsAtOnce(
  { runner, autoplayer }: Subject,
  game: Game,
): Promise<Finding | undefined> {
  const { run } = await autoplayer.playAfter(game, []);
  const asked = run.events.at(-1);
  if (run.ending.kind !== 'waiting' || asked?.kind !== 'input') return undefined;
  for (const answer of ['y', 'yes', ...run.script.lines.slice(-1)]) {
    const replay = replayOf(run, [...run.script.lines, answer]);
    const { events, returns } = await runner.run({ ...run.script, ...replay });
    const reply = events.slice(run.events.length - 1);
    const words = [game.secret, ...returns.flatMap(({ value }) => wordIn(value.json) ?? [])].map(
      lettersOnly,
    );
    const isEnding = words.some(
      (word) =>
        word.length > 3 &&
        showsWord(printedText(reply.slice(1)), word) &&
        !showsWord(asked.prompt, word),
    );
    const next = reply.at(-1);
    if (
      !isEnding ||
      reply.length < 2 ||
      next?.kind !== 'input' ||
      next.site.split(' ')[0] !== asked.site.split(' ')[0]
    )
      continue;
    return failed(
      STATE_LEFT_OVER,
      'A second game should ask for a guess, but it is over at once.',
      { events: reply, replay },
    );
  }
  return undefined;
}

async function judgeWinAfter(
  autoplayer: Autoplayer,
  first: Game,
  start: Game,
): Promise<Finding | undefined> {
  const hits = hitsFor(lettersOnly(start.secret));
  // A word that no first game could be won with says nothing about the second.
  if (!/^[a-z]+$/i.test(start.secret) || isOdd(start.secret) !== isOdd(first.secret))
    return undefined;
  const game = unbroken(await autoplayer.playAfter(first, hits));
  const wrong = game.exchanges
    .slice(0, hits.length - 1)
    .find((exchange) => !hasRightMask(exchange));
  if (!wrong && endsOnLastGuess(game, hits)) return undefined;
  const expected = `This is the second game. It should start with no guesses, and end when every letter of \`${start.secret}\` is found.`;
  return failed(STATE_LEFT_OVER, expected, evidenceOf(game, wrong));
}

/** How many misses a first game allows at a word like this, since that may depend on its length. */
async function allowedFor(
  seeded: SeededGame,
  subject: Subject,
  word: string,
): Promise<number | null> {
  const shape = (secret: string): string => `${secret.length} ${distinctLetters(secret).length}`;
  const allowed = await baseline(seeded, []);
  const others = bestStarts(await subject.starts());
  const alike = others.find(({ secret }) => shape(lettersOnly(secret)) === shape(word));
  const other = alike ?? others.find(({ secret }) => secret.length !== seeded.word.length);
  if (!other) return null;
  const { misses } = await survival(await seededGameFor(subject.autoplayer, other), []);
  return alike || misses === allowed ? misses : null;
}

async function judgeLossAfter(
  seeded: SeededGame,
  subject: Subject,
  first: Game,
  start: Game,
): Promise<Finding | undefined> {
  const word = lettersOnly(start.secret);
  const game = unbroken(await subject.autoplayer.playAfter(first, missesFor(word)));
  const count = game.status === 'over' ? game.exchanges.length : null;
  if (count === (await baseline(seeded, []))) return undefined;
  const allowed = await allowedFor(seeded, subject, word);
  if (allowed === null || count === allowed) return undefined;
  const expected = `This is the second game. Like the first, it should end after ${countMisses(allowed)}.`;
  return failed(STATE_LEFT_OVER, expected, evidenceOf(game));
}

/** Plays on after a win that had a miss in it, and after a loss. */
export async function judgeSecondGame(
  seeded: SeededGame,
  subject: Subject,
): Promise<Finding | null> {
  const { autoplayer } = subject;
  const [plainWin, loss] = await Promise.all([
    seeded.play(seeded.hits),
    seeded.play(seeded.misses),
  ]);
  if (![plainWin, loss].some(asksAfter)) return null;
  const win = await seeded.play([
    ...seeded.misses.slice(0, loss.exchanges.length > 1 ? 1 : 0),
    ...seeded.hits,
  ]);
  for (const first of [win, loss].filter(asksAfter)) {
    const start = await secondStart(autoplayer, first);
    // Where a win leads straight on to the next word, the lives may be meant to last.
    const isOffered =
      start &&
      start.run.script.lines.length >
        answersIn(first.run.events.slice(0, lastExchange(first).from)).length;
    const fault = start
      ? ((await judgeWinAfter(autoplayer, first, start)) ??
        (isOffered ? await judgeLossAfter(seeded, subject, first, start) : undefined))
      : await endsAtOnce(subject, first);
    if (fault) return fault;
  }
  return PASS;
}
