// Faults that a game shows before its guesses cost anything. Later, the costs show them better.
import type { Exam } from '../exam.ts';
import { failed, PASS, type Finding } from '../../../checker/finding.ts';
import { MASK_NOT_REDRAWN } from '../mistakes/functions.ts';
import { EVERY_LETTER_REFUSED, REFUSAL_FALLS_THROUGH } from '../mistakes/guesses.ts';
import { evidenceOf, turnOf } from '../play/game.ts';
import { drawsMask, refusesEveryLetter } from '../play/playable.ts';
import { newMessages, saysSomethingNew } from '../play/replies.ts';
import type { Table } from '../play/table.ts';
import { requireDisplayWord } from './display-word.ts';
import { neverDrawsMask } from './opening.ts';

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
