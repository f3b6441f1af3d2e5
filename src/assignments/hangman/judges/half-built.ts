// Faults that a game shows before its guesses cost anything. Later, the costs show them better.
import { failed, PASS, type Finding } from '../../../checker/finding.ts';
import { evidenceOf, exchangeOf } from '../../play/game.ts';
import { hasRightMask, type Exchange } from '../../shared/exchange.ts';
import { showsMask } from '../../shared/masks.ts';
import { newMessages, saysSomethingNew } from '../../shared/replies.ts';
import type { SeededGame } from '../../play/seeded-game.ts';
import { MASK_NOT_REDRAWN } from '../mistakes/functions.ts';
import { EVERY_LETTER_REFUSED, REFUSAL_FALLS_THROUGH, REPLIES_ALIKE } from '../mistakes/guesses.ts';
import type { Subject } from '../subject.ts';
import { neverDrawsMask } from './opening.ts';
import { judgeNotRemembered } from './skeleton-lists.ts';

export async function judgeMaskRedrawn(seeded: SeededGame, subject: Subject): Promise<Finding> {
  const game = await seeded.play(seeded.hits);
  const exchange = exchangeOf(game, 0);
  if (drawsMask(exchange) || (await neverDrawsMask(subject, seeded))) return PASS;
  const expected = 'After a guess the player should see the word again, with its blanks.';
  return failed(MASK_NOT_REDRAWN, expected, evidenceOf(game, exchange));
}

/** An invalid guess that was let through is remembered, and called a repeat the second time. */
export async function judgeRefusalForgotten(seeded: SeededGame): Promise<Finding> {
  const [hit] = seeded.hits;
  const repeated = await seeded.play([hit, hit]);
  const aboutRepeats = newMessages(exchangeOf(repeated, 1), [exchangeOf(repeated, 0)]);
  for (const typed of ['7', 'zq']) {
    const game = await seeded.play([hit, typed, typed]);
    const [first, second] = [exchangeOf(game, 1), exchangeOf(game, 2)];
    const isCalledRepeat = newMessages(second, [first]).some((line) => aboutRepeats.includes(line));
    if (!isCalledRepeat || saysSomethingNew(first, [second])) continue;
    const expected = `The first \`${typed}\` was refused, so it should not have been remembered as a guess.`;
    return failed(REFUSAL_FALLS_THROUGH, expected, evidenceOf(game));
  }
  return judgeNotRemembered(seeded, ['7', 'zq', '']);
}

export function judgeRepeatForgotten(seeded: SeededGame): Promise<Finding> {
  return judgeNotRemembered(seeded, [seeded.hits[0]]);
}

/** The task asks for two messages, where a finished game may make do with a counter. */
export async function judgeToldApart(seeded: SeededGame): Promise<Finding> {
  const [hits, misses] = await Promise.all([seeded.play(seeded.hits), seeded.play(seeded.misses)]);
  const [hit, miss] = [exchangeOf(hits, 0), exchangeOf(misses, 0)];
  if (saysSomethingNew(hit, [miss]) || saysSomethingNew(miss, [hit])) return PASS;
  const expected = `\`${hit.typed}\` is in the word and \`${miss.typed}\` is not, so their messages should differ.`;
  return failed(REPLIES_ALIKE, expected, evidenceOf(misses, miss));
}

/** Until guesses are remembered, the mask stays blank. */
function drawsMask(exchange: Exchange): boolean {
  return hasRightMask(exchange) || showsMask(exchange.text, exchange.round.word, []);
}

/** Hits and misses all get one and the same message, and nothing else ever happens. */
async function refusesEveryLetter(seeded: SeededGame): Promise<boolean> {
  const games = await Promise.all([seeded.play(seeded.hits), seeded.play(seeded.misses)]);
  const [first, ...rest] = games.flatMap(({ exchanges }) => exchanges);
  if (!first || games.some(({ status }) => status !== 'playing')) return false;
  const isSame = rest.every(({ text }) => text === first.text);
  return isSame && !drawsMask(first) && saysSomethingNew(first, [seeded.start.opening]);
}

export async function judgeLettersAccepted(seeded: SeededGame): Promise<Finding> {
  if (!(await refusesEveryLetter(seeded))) return PASS;
  const expected = 'This is a new letter, so it should be played.';
  return failed(EVERY_LETTER_REFUSED, expected, evidenceOf(await seeded.play([seeded.hits[0]])));
}
