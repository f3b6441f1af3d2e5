// Faults that a game shows before its guesses cost anything. Later, the costs show them better.
import type { Exam } from '../exam.ts';
import { CannotTell, failed, PASS, type Finding } from '../finding.ts';
import { MASK_NOT_REDRAWN } from '../mistakes/functions.ts';
import { EVERY_LETTER_REFUSED, REFUSAL_FALLS_THROUGH } from '../mistakes/guesses.ts';
import { evidenceOf, hasRightMask, turnOf, type Turn } from '../play/game.ts';
import { showsMask } from '../play/masks.ts';
import { newMessages, saysSomethingNew } from '../play/replies.ts';
import type { Table } from '../play/table.ts';
import { requireDisplayWord } from './display-word.ts';
import { neverDrawsMask } from './opening.ts';

/** Until guesses are remembered, the mask stays blank. */
function drawsMask(turn: Turn): boolean {
  return hasRightMask(turn) || showsMask(turn.text, turn.round.word, []);
}

/** Hits and misses all get one and the same message, and nothing else ever happens. */
async function refusesEveryLetter(table: Table): Promise<boolean> {
  const games = await Promise.all([table.play(table.hits), table.play(table.misses)]);
  const [first, ...rest] = games.flatMap(({ turns }) => turns);
  if (!first || games.some(({ status }) => status !== 'playing')) return false;
  const isSame = rest.every(({ text }) => text === first.text);
  return isSame && !drawsMask(first) && saysSomethingNew(first, [table.start.opening]);
}

export async function requireAcceptedLetters(table: Table): Promise<void> {
  if (await refusesEveryLetter(table)) throw new CannotTell('No letter gets as far as the word.');
}

export async function judgeLettersAccepted(exam: Exam): Promise<Finding> {
  const table = await exam.table();
  if (!(await refusesEveryLetter(table))) return PASS;
  const expected = 'This is a new letter, so it should be played.';
  return failed(EVERY_LETTER_REFUSED, expected, evidenceOf(await table.play([table.hits[0]])));
}

export async function judgeMaskRedrawn(table: Table, exam: Exam): Promise<Finding> {
  const game = await table.play(table.hits);
  const turn = turnOf(game, 0);
  if (drawsMask(turn) || (await neverDrawsMask(exam, table))) return PASS;
  await requireDisplayWord(exam, 'letters');
  const expected = 'After a guess the player should see the word again, with its blanks.';
  return failed(MASK_NOT_REDRAWN, expected, evidenceOf(game, turn));
}

/** An invalid guess that was let through is remembered, and called a repeat the second time. */
export async function judgeRefusalForgotten(table: Table): Promise<Finding> {
  const [hit] = table.hits;
  const repeated = await table.play([hit, hit]);
  const aboutRepeats = newMessages(turnOf(repeated, 1), [turnOf(repeated, 0)]);
  for (const typed of ['7', 'zq']) {
    const game = await table.play([hit, typed, typed]);
    const [first, second] = [turnOf(game, 1), turnOf(game, 2)];
    const isCalledRepeat = newMessages(second, [first]).some((line) => aboutRepeats.includes(line));
    if (!isCalledRepeat || saysSomethingNew(first, [second])) continue;
    const expected = `The first \`${typed}\` was refused, so it should not have been remembered as a guess.`;
    return failed(REFUSAL_FALLS_THROUGH, expected, evidenceOf(game));
  }
  return PASS;
}
