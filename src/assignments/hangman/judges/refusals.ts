// Guesses that must be turned down: invalid ones and repeats.
import {
  failed,
  findingOf,
  PASS,
  worstOf,
  type Finding,
  type Mistake,
} from '../../../checker/finding.ts';
import { repr } from '../../../python/repr.ts';
import { endsOnLastGuess, evidenceOf, exchangeOf, type Game } from '../../play/game.ts';
import { unbroken } from '../../shared/errors.ts';
import { hasRightMask, type Exchange } from '../../shared/exchange.ts';
import { newMessages, outputOf, saysSomethingNew } from '../../shared/replies.ts';
import { spareHit, type SeededGame } from '../../play/seeded-game.ts';
import { baseline, costFault, playToLoss, survival } from './costs.ts';
import * as mistakes from '../mistakes/guesses.ts';

/** One guess to refuse, typed after some that are played. */
interface Refusal {
  readonly before: readonly string[];
  readonly typed: string;
  /** A new guess of the same kind as the first. The refusal must not sound like its reply. */
  readonly twin: string;
  readonly mistake: Mistake;
}

export function invalidGuesses({ word, hits, misses }: SeededGame): Refusal[] {
  const [hit, twin, hidden = twin] = hits;
  const start = Math.max([...word].indexOf(hidden) - 1, 0);
  const piece = [...word].slice(start, start + 2).join('');
  // A game may let the player try the whole word, so none of these is as long as it.
  const several = [piece, 'ab', misses.slice(0, 2).join('')].map((typed) =>
    word.length === 2 ? `${typed}c` : typed,
  );
  const refusal = (mistake: Mistake) => (typed: string) => ({
    before: [hit],
    typed,
    twin,
    mistake,
  });
  return [
    ...['', ...several].map(refusal(mistakes.LENGTH_NOT_CHECKED)),
    ...['7', '%', ' '].map(refusal(mistakes.LETTER_NOT_CHECKED)),
  ];
}

export async function repeatedGuesses({ hits, misses, play }: SeededGame): Promise<Refusal[]> {
  const hit = { before: [hits[0]], typed: hits[0], twin: hits[1], mistake: mistakes.REPEATED_HIT };
  const miss = {
    before: [misses[0]],
    typed: misses[0],
    twin: misses[1],
    mistake: mistakes.REPEATED_MISS,
  };
  // Where one miss ends the game, no miss can be repeated.
  if (endsOnLastGuess(await play(misses), miss.before)) return [hit];
  return [
    miss,
    hit,
    { ...miss, before: [miss.typed, hit.typed] },
    { ...hit, before: [hit.typed, miss.typed] },
  ];
}

interface Replies {
  readonly game: Game;
  readonly reply: Exchange;
  /** The replies to accepted guesses, with the same random numbers. */
  readonly accepted: readonly Exchange[];
}

async function repliesTo(seeded: SeededGame, refusal: Refusal): Promise<Replies> {
  const [game, twin] = await Promise.all([
    playToLoss(seeded, [...refusal.before, refusal.typed, ...spareHit(seeded)]),
    playToLoss(seeded, [...refusal.before, refusal.twin]),
  ]);
  const { length } = refusal.before;
  return {
    game,
    reply: exchangeOf(game, length),
    accepted: [exchangeOf(game, 0), exchangeOf(twin, length)],
  };
}

/** A bare list of the guesses, say, where an accepted guess gets a message. */
function isWordlessReply(
  reply: Exchange,
  accepted: readonly Exchange[],
  opening: Exchange,
): boolean {
  const known = accepted.flatMap(outputOf);
  return (
    outputOf(reply).some((line) => !known.includes(line)) &&
    !saysSomethingNew(reply, [opening]) &&
    accepted.every((exchange) => saysSomethingNew(exchange, [opening]))
  );
}

async function judgeReply(seeded: SeededGame, refusal: Refusal): Promise<Finding> {
  const { game, reply, accepted } = await repliesTo(seeded, refusal);
  const guesses = [...refusal.before, refusal.typed];
  if (endsOnLastGuess(game, guesses)) {
    const afterMiss = await seeded.play([...refusal.before, seeded.misses[1]]);
    const expected = `The guess \`${repr(refusal.typed)}\` should be refused here, and then the game should ask again.`;
    if (afterMiss.status === 'playing')
      return failed(mistakes.REFUSAL_ENDS, expected, evidenceOf(game));
  }
  if (saysSomethingNew(reply, accepted)) return PASS;
  if (isWordlessReply(reply, accepted, seeded.start.opening)) return PASS;
  const expected =
    refusal.typed === ''
      ? 'An empty line should get a reply of its own, and then a new prompt.'
      : `The guess \`${repr(refusal.typed)}\` should get a reply of its own here, and then a new prompt.`;
  return failed(refusal.mistake, expected, evidenceOf(await seeded.play(guesses)));
}

/** Tells a guess that was never refused from one that was refused and then did harm. */
async function harmfulMistake(seeded: SeededGame, refusal: Refusal): Promise<Mistake> {
  const { before } = refusal;
  const { reply, accepted } = await repliesTo(seeded, refusal);
  const hit = exchangeOf(await seeded.play([...before, seeded.hits[1]]), before.length);
  const miss = exchangeOf(await seeded.play([...before, seeded.misses[1]]), before.length);
  if (!saysSomethingNew(reply, [...accepted, hit, miss])) return refusal.mistake;
  const isEchoed = (played: Exchange, other: Exchange): boolean =>
    newMessages(played, [other]).length > newMessages(played, [other, reply]).length;
  const isPlayedToo = isEchoed(hit, miss) || isEchoed(miss, hit);
  if (isPlayedToo) return mistakes.REFUSAL_FALLS_THROUGH;
  return mistakes.REFUSAL_COSTS;
}

async function judgeCost(seeded: SeededGame, refusal: Refusal): Promise<Finding> {
  const { length } = refusal.before;
  const plain = [...refusal.before, ...spareHit(seeded)];
  const [wanted, plainGame, found] = await Promise.all([
    baseline(seeded, plain),
    playToLoss(seeded, plain),
    survival(seeded, [...refusal.before, refusal.typed, ...spareHit(seeded)]),
  ]);
  if (found.misses !== wanted) {
    return costFault(await harmfulMistake(seeded, refusal), wanted, found, length);
  }
  const after = exchangeOf(found.game, length + 1);
  if (hasRightMask(after) || !hasRightMask(exchangeOf(plainGame, length))) return PASS;
  const expected = `The guess \`${repr(refusal.typed)}\` should leave the word as it was.`;
  return failed(await harmfulMistake(seeded, refusal), expected, evidenceOf(found.game, after));
}

/** Refusals in a row, around the first hit, must neither cost an attempt nor count to a win. */
async function judgeRow(seeded: SeededGame, lead: readonly string[]): Promise<Finding> {
  const [hit, ...rest] = seeded.hits;
  const [wanted, found, plainWin, win] = await Promise.all([
    baseline(seeded, [hit]),
    survival(seeded, lead),
    seeded.play(seeded.hits),
    seeded.play([...lead, ...rest]).then(unbroken),
  ]);
  if (found.misses !== wanted) {
    const expected = 'Refused guesses should cost nothing, even when several come in a row.';
    return failed(
      mistakes.REFUSAL_COSTS,
      expected,
      evidenceOf(found.game, found.game.exchanges[lead.length - 1]),
    );
  }
  if (endsOnLastGuess(win, [...lead, ...rest]) || !endsOnLastGuess(plainWin, seeded.hits))
    return PASS;
  const expected = 'Refused guesses should not count: the game ends when the last letter is found.';
  return failed(mistakes.REFUSAL_FALLS_THROUGH, expected, evidenceOf(win));
}

type Judge = (seeded: SeededGame) => Promise<Finding>;
type Refusals = (seeded: SeededGame) => Refusal[] | Promise<Refusal[]>;

function judgeEach(judge: typeof judgeReply, refusalsFor: Refusals): Judge {
  return async (seeded) => {
    const findings = (await refusalsFor(seeded)).map((each) =>
      findingOf(() => judge(seeded, each)),
    );
    return worstOf(await Promise.all(findings)) ?? PASS;
  };
}

export const judgeReplies = (refusals: Refusals): Judge => judgeEach(judgeReply, refusals);
export const judgeCosts = (refusals: Refusals): Judge => judgeEach(judgeCost, refusals);

export const judgeInvalidInARow: Judge = (seeded) =>
  judgeRow(seeded, ['', '7', seeded.hits[0], 'zq', '7', '']);
export const judgeRepeatsInARow: Judge = (seeded) =>
  judgeRow(seeded, Array<string>(3).fill(seeded.hits[0]));
