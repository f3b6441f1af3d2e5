// Guesses that must be turned down: invalid ones and repeats.
import { repr } from '../../../python/repr.ts';
import {
  failed,
  findingOf,
  PASS,
  worstOf,
  type Finding,
  type Mistake,
} from '../../../checker/finding.ts';
import * as mistakes from '../mistakes/guesses.ts';
import { endsOnLastGuess, evidenceOf, hasRightMask, turnOf, unbroken } from '../play/game.ts';
import type { Game, Turn } from '../play/game.ts';
import { newMessages, outputOf, saysSomethingNew } from '../play/replies.ts';
import type { Table } from '../play/table.ts';
import { baseline, costFault, playToLoss, requireFreeHits, survival } from './costs.ts';

/** One guess to refuse, typed after some that are played. */
interface Refusal {
  readonly before: readonly string[];
  readonly typed: string;
  /** A new guess of the same kind as the first. The refusal must not sound like its reply. */
  readonly twin: string;
  readonly mistake: Mistake;
}

function nameOf({ before, typed }: Refusal): string {
  if (before.includes(typed)) return `The second \`${typed}\``;
  return typed === '' ? 'An empty line' : `The guess \`${repr(typed)}\``;
}

export function invalidGuesses({ word, hits, misses }: Table): Refusal[] {
  const [hit, twin, hidden] = hits;
  const start = Math.max([...word].indexOf(hidden) - 1, 0);
  const piece = [...word].slice(start, start + 2).join('');
  const refusal = (mistake: Mistake) => (typed: string) => ({
    before: [hit],
    typed,
    twin,
    mistake,
  });
  return [
    ...['', piece, 'ab', misses.slice(0, 2).join('')].map(refusal(mistakes.LENGTH_NOT_CHECKED)),
    ...['7', '%', ' '].map(refusal(mistakes.LETTER_NOT_CHECKED)),
  ];
}

export async function repeatedGuesses({ hits, misses, play }: Table): Promise<Refusal[]> {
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

/** The hit that follows shows what the refusal left behind. */
function guessesFor(table: Table, { before, typed }: Refusal): string[] {
  return [...before, typed, table.hits[1]];
}

interface Replies {
  readonly game: Game;
  readonly reply: Turn;
  /** The replies to accepted guesses, with the same random numbers. */
  readonly accepted: readonly Turn[];
}

async function repliesTo(table: Table, refusal: Refusal): Promise<Replies> {
  const [game, twin] = await Promise.all([
    playToLoss(table, guessesFor(table, refusal)),
    playToLoss(table, [...refusal.before, refusal.twin]),
  ]);
  const { length } = refusal.before;
  return { game, reply: turnOf(game, length), accepted: [turnOf(game, 0), turnOf(twin, length)] };
}

/** A bare list of the guesses, say, where an accepted guess gets a message. */
function isWordlessReply(reply: Turn, accepted: readonly Turn[], opening: Turn): boolean {
  const known = accepted.flatMap(outputOf);
  return (
    outputOf(reply).some((line) => !known.includes(line)) &&
    !saysSomethingNew(reply, [opening]) &&
    accepted.every((turn) => saysSomethingNew(turn, [opening]))
  );
}

async function judgeReply(table: Table, refusal: Refusal): Promise<Finding> {
  const { game, reply, accepted } = await repliesTo(table, refusal);
  const guesses = [...refusal.before, refusal.typed];
  if (endsOnLastGuess(game, guesses)) {
    const afterMiss = await table.play([...refusal.before, table.misses[1]]);
    const expected = `${nameOf(refusal)} should be refused, and then the game should ask again.`;
    if (afterMiss.status === 'playing')
      return failed(mistakes.REFUSAL_ENDS, expected, evidenceOf(game));
  }
  if (saysSomethingNew(reply, accepted)) return PASS;
  if (isWordlessReply(reply, accepted, table.start.opening)) return PASS;
  const expected = `${nameOf(refusal)} should get a reply of its own, and then a new prompt.`;
  return failed(refusal.mistake, expected, evidenceOf(await table.play(guesses)));
}

/** Tells a guess that was never refused from one that was refused and then did harm. */
async function harmfulMistake(table: Table, refusal: Refusal): Promise<Mistake> {
  const { before } = refusal;
  const { reply, accepted } = await repliesTo(table, refusal);
  const hit = turnOf(await table.play([...before, table.hits[1]]), before.length);
  const miss = turnOf(await table.play([...before, table.misses[1]]), before.length);
  if (!saysSomethingNew(reply, [...accepted, hit, miss])) return refusal.mistake;
  const isEchoed = (played: Turn, other: Turn): boolean =>
    newMessages(played, [other]).length > newMessages(played, [other, reply]).length;
  const isPlayedToo = isEchoed(hit, miss) || isEchoed(miss, hit);
  if (isPlayedToo) return mistakes.REFUSAL_FALLS_THROUGH;
  await requireFreeHits(table);
  return mistakes.REFUSAL_COSTS;
}

async function judgeCost(table: Table, refusal: Refusal): Promise<Finding> {
  const { length } = refusal.before;
  const plain = [...refusal.before, table.hits[1]];
  const [wanted, plainGame, found] = await Promise.all([
    baseline(table, plain),
    playToLoss(table, plain),
    survival(table, guessesFor(table, refusal)),
  ]);
  if (found.misses !== wanted) {
    return costFault(await harmfulMistake(table, refusal), nameOf(refusal), wanted, found, length);
  }
  const after = turnOf(found.game, length + 1);
  if (hasRightMask(after) || !hasRightMask(turnOf(plainGame, length))) return PASS;
  const expected = `${nameOf(refusal)} should leave the word as it was.`;
  return failed(await harmfulMistake(table, refusal), expected, evidenceOf(found.game, after));
}

async function worstFor(
  refusals: readonly Refusal[],
  judge: (refusal: Refusal) => Promise<Finding>,
): Promise<Finding> {
  return worstOf(await Promise.all(refusals.map((each) => findingOf(() => judge(each))))) ?? PASS;
}

export function judgeReplies(table: Table, refusals: readonly Refusal[]): Promise<Finding> {
  return worstFor(refusals, (refusal) => judgeReply(table, refusal));
}

export function judgeCosts(table: Table, refusals: readonly Refusal[]): Promise<Finding> {
  return worstFor(refusals, (refusal) => judgeCost(table, refusal));
}

/** Refusals in a row, around the first hit, must neither cost an attempt nor count to a win. */
export async function judgeRefusalsInARow(table: Table, lead: readonly string[]): Promise<Finding> {
  const [hit, ...rest] = table.hits;
  const [wanted, found, plainWin, win] = await Promise.all([
    baseline(table, [hit]),
    survival(table, lead),
    table.play(table.hits),
    table.play([...lead, ...rest]).then(unbroken),
  ]);
  if (found.misses !== wanted) {
    await requireFreeHits(table);
    const subject = 'A run of refused guesses';
    return costFault(mistakes.REFUSAL_COSTS, subject, wanted, found, lead.length - 1);
  }
  if (endsOnLastGuess(win, [...lead, ...rest]) || !endsOnLastGuess(plainWin, table.hits))
    return PASS;
  const expected = 'Refused guesses should not count: the game ends when the last letter is found.';
  return failed(mistakes.REFUSAL_FALLS_THROUGH, expected, evidenceOf(win));
}
