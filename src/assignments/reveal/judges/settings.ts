// The two questions before a game.
import { CannotTell, failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import type { Range } from '../../../engine/numbers.ts';
import { evidenceAt, unbroken } from '../../player/position.ts';
import { promptAt } from '../../player/question.ts';
import { numbersShown } from '../../reading/numbers.ts';
import * as say from '../mistakes.ts';
import type { Setting } from '../questions.ts';
import { hasBlanks, settingMoves, type At, type Subject } from '../subject.ts';

function rangeOf({ ranges }: Subject, setting: Setting): Range {
  return setting === 'length' ? ranges.wordLength : ranges.misses;
}

async function whereDue({ setUp }: Subject, setting: Setting): Promise<At> {
  const positions = await setUp();
  unbroken(positions[0]);
  return unbroken(positions[setting === 'length' ? 0 : 1]);
}

async function askingFor(subject: Subject, setting: Setting): Promise<At> {
  const at = await whereDue(subject, setting);
  if (at.next !== setting) throw new CannotTell('The checker did not find this question.');
  return at;
}

/** Gives one answer. A program may ask for both settings before it tests either. */
export async function answerWith(
  { player, choice }: Subject,
  from: At,
  setting: Setting,
  typed: string,
): Promise<At> {
  const [length, misses] = settingMoves(choice);
  const [ready = from] = setting === 'misses' ? await player.play(from, [length]) : [];
  const moves = [{ kind: setting, typed }, ...(setting === 'length' ? [misses] : [])];
  return (await player.play(ready, moves)).at(-1) ?? ready;
}

function isAskedAgain({ next }: At, setting: Setting): boolean {
  return next === 'length' || next === setting;
}

export async function judgeAsked(subject: Subject, setting: Setting): Promise<Finding> {
  const at = await whereDue(subject, setting);
  if (at.next === setting) return PASS;
  if (at.asides.length > 0 || (at.next === 'over' && at.run.ending.kind === 'waiting')) {
    return unchecked('The checker could not tell what the questions before the game ask for.');
  }
  return failed(say.NOT_ASKED[setting], evidenceAt(at));
}

export async function judgeGoodAnswers(subject: Subject, setting: Setting): Promise<Finding> {
  const from = await askingFor(subject, setting);
  const range = rangeOf(subject, setting);
  const { lengths, choice } = subject;
  const numbers =
    setting === 'length'
      ? [choice.wordLength, Math.min(...lengths), Math.max(...lengths)]
      : [choice.missesAllowed, range.min, range.max];
  const replies = await Promise.all(
    numbers.map((number) => answerWith(subject, from, setting, `${number}`)),
  );
  const index = replies.findIndex((at) => isAskedAgain(at, setting) && at.asides.length === 0);
  const at = replies[index];
  if (!at) return PASS;
  return failed(say.GOOD_ANSWER_REFUSED[setting], evidenceAt(at), {
    typed: `${numbers[index]}`,
    wanted: [range.min, range.max] as const,
  });
}

export async function judgeBadAnswers(subject: Subject, setting: Setting): Promise<Finding> {
  const range = rangeOf(subject, setting);
  const from = await askingFor(subject, setting);
  const hasDefault = /default|\[\d+\]/.test(promptAt(from.run, from.to - 1));
  const bad = [
    range.max + 1,
    range.min - 1,
    'five',
    ...(hasDefault ? [] : ['']),
    `${range.min}.0`,
    -range.max,
    range.min * 11 + 20,
  ].map(String);

  // Most programs ask again at once, so all the answers are first tried in one run.
  const inARow = await subject.player.play(
    from,
    bad.map((typed) => ({ kind: setting, typed })),
  );
  let at = from;
  for (const [index, typed] of bad.entries()) {
    const quick = inARow[index];
    at = quick?.next === setting ? quick : await answerWith(subject, at, setting, typed);
    if (isAskedAgain(at, setting) && (at.next === setting || at.asides.length === 0)) continue;
    const shown = quick && quick.next !== setting && !at.error ? quick : at;
    return failed(say.BAD_ANSWER_TAKEN[setting], evidenceAt(shown), {
      typed,
      wanted: [range.min, range.max] as const,
    });
  }
  return judgeGoodAtLast(subject, at, setting);
}

async function judgeGoodAtLast(subject: Subject, from: At, setting: Setting): Promise<Finding> {
  const { wordLength, missesAllowed } = subject.choice;
  const plain = unbroken((await subject.setUp()).at(-1));
  const at = await answerWith(
    subject,
    from,
    setting,
    `${setting === 'length' ? wordLength : missesAllowed}`,
  );
  const signs = (reply: At): boolean[] => [
    reply.next === plain.next,
    numbersShown(reply.text).includes(missesAllowed),
    hasBlanks(reply, wordLength),
  ];
  const isSame = signs(plain).every((sign, index) => !sign || signs(at)[index]);
  return isSame ? PASS : failed(say.LATER_ANSWER_LOST, evidenceAt(at));
}
