import type { Exam } from '../exam.ts';
import type { Finding } from '../../../checker/finding.ts';
import type { Table } from '../play/table.ts';
import type { CheckId } from '../../../checker/report.ts';
import { judgeChooseWord, judgePickUsed } from './choose-word.ts';
import { judgeDisplayWord } from './display-word.ts';
import { judgeLettersAccepted, judgeMaskRedrawn, judgeRefusalForgotten } from './half-built.ts';
import { judgeHitAnnounced, judgeHitCost, judgeHitShown } from './hit.ts';
import { judgeLossAnnounced, judgeWinAnnounced } from './last-words.ts';
import { judgeLetterCase } from './letter-case.ts';
import { judgeEveryMiss, judgeLossStops, judgeMissAnnounced, judgeMissCost } from './miss.ts';
import { judgeOpeningBlanks, judgeSecretKept } from './opening.ts';
import {
  invalidGuesses,
  judgeCosts,
  judgeRefusalsInARow,
  judgeReplies,
  repeatedGuesses,
} from './refusals.ts';
import { judgePickedOnce, judgeWinStops } from './win.ts';
import { judgeWinnable } from './winnable.ts';

/** One part of a check. */
interface Judge {
  readonly check: CheckId;
  /** The number of the first lesson that asks for it. */
  readonly lesson: number;
  /** Set when a later lesson's judge takes over. */
  readonly lastLesson?: number;
  readonly judge: (exam: Exam) => Finding | Promise<Finding>;
}

/** `runs` has no judge of its own: it looks back over the games of all the others. */
export const RUNS_LESSON = 5;
export const LAST_LESSON = 7;

export const LABELS: Record<CheckId, string> = {
  runs: 'Runs without an error',
  'choose-word': 'Chooses a word and its letters',
  'display-word': 'Builds the word with its blanks',
  'opening-blanks': 'Shows the blanks first',
  'secret-kept': 'Keeps the word secret',
  'invalid-guess': 'Refuses anything but one letter',
  'repeated-guess': 'Refuses a repeated letter',
  'letter-case': 'Takes capitals as small letters',
  hit: 'Handles a hit',
  miss: 'Handles a miss',
  win: 'Ends on a win',
  loss: 'Ends on a loss',
};

function playing(
  check: CheckId,
  lesson: number,
  judge: (table: Table, exam: Exam) => Promise<Finding>,
): Judge {
  return { check, lesson, judge: async (exam) => judge(await exam.playableTable(), exam) };
}

// Within a check, the first fault found is the one reported.
const JUDGES: readonly Judge[] = [
  { check: 'choose-word', lesson: 2, judge: judgeChooseWord },
  { check: 'choose-word', lesson: 3, judge: judgePickUsed },
  { check: 'choose-word', lesson: 6, judge: judgeWinnable },
  { check: 'display-word', lesson: 3, judge: judgeDisplayWord },
  { ...playing('display-word', 3, judgeMaskRedrawn), lastLesson: 4 },
  { check: 'opening-blanks', lesson: 3, judge: judgeOpeningBlanks },
  { check: 'secret-kept', lesson: 3, judge: judgeSecretKept },
  playing('invalid-guess', 4, (table) => judgeReplies(table, invalidGuesses(table))),
  { ...playing('invalid-guess', 4, judgeRefusalForgotten), lastLesson: 4 },
  playing('invalid-guess', 5, (table) => judgeCosts(table, invalidGuesses(table))),
  playing('invalid-guess', 5, (table) =>
    judgeRefusalsInARow(table, ['', '7', table.hits[0], 'zq', '7', '']),
  ),
  { check: 'repeated-guess', lesson: 4, judge: judgeLettersAccepted },
  playing('repeated-guess', 4, async (table) => judgeReplies(table, await repeatedGuesses(table))),
  playing('repeated-guess', 5, async (table) => judgeCosts(table, await repeatedGuesses(table))),
  playing('repeated-guess', 5, (table) =>
    judgeRefusalsInARow(table, [table.hits[0], table.hits[0], table.hits[0]]),
  ),
  playing('letter-case', 4, judgeLetterCase),
  playing('hit', 5, judgeHitCost),
  playing('hit', 5, judgeHitAnnounced),
  playing('hit', 5, judgeHitShown),

  playing('miss', 5, judgeMissAnnounced),
  playing('miss', 5, judgeMissCost),
  playing('miss', 5, judgeEveryMiss),
  { check: 'win', lesson: 6, judge: judgePickedOnce },
  playing('win', 6, judgeWinStops),
  playing('win', 7, judgeWinAnnounced),
  playing('loss', 6, judgeLossStops),
  playing('loss', 7, judgeLossAnnounced),
];

export function judgesFor(lesson: number): Judge[] {
  return JUDGES.filter((judge) => judge.lesson <= lesson && lesson <= (judge.lastLesson ?? lesson));
}
