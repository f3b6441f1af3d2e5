import type { Assignment, Part } from '../../checker/assignment.ts';
import { CannotJudge, CannotTell, findingOf, type Finding } from '../../checker/finding.ts';
import { prepareExam, type Exam } from './exam.ts';
import { whatIsAbsent } from './judges/absences.ts';
import { judgeChooseWord, judgePickUsed } from './judges/choose-word.ts';
import { countMisses, measureMisses } from './judges/costs.ts';
import { judgeDisplayWord } from './judges/display-word.ts';
import {
  judgeLettersAccepted,
  judgeMaskRedrawn,
  judgeRefusalForgotten,
} from './judges/half-built.ts';
import { judgeHitAnnounced, judgeHitCost, judgeHitShown } from './judges/hit.ts';
import { judgeLossAnnounced, judgeWinAnnounced } from './judges/last-words.ts';
import { judgeLetterCase } from './judges/letter-case.ts';
import {
  judgeEveryMiss,
  judgeLossStops,
  judgeMissAnnounced,
  judgeMissCost,
} from './judges/miss.ts';
import { judgeMixedGames } from './judges/mixed-games.ts';
import { judgeOpeningBlanks, judgeSecretKept } from './judges/opening.ts';
import {
  invalidGuesses,
  judgeCosts,
  judgeRefusalsInARow,
  judgeReplies,
  repeatedGuesses,
} from './judges/refusals.ts';
import { judgeRuns } from './judges/runs.ts';
import { judgePickedOnce, judgeWinStops } from './judges/win.ts';
import { judgeWinnable } from './judges/winnable.ts';
import type { Table } from './play/table.ts';

function playing(id: string, judge: (table: Table, exam: Exam) => Promise<Finding>): Part<Exam> {
  return { id, judge: async (exam) => judge(await exam.playableTable(), exam) };
}

function mixed(check: string): Part<Exam> {
  async function judge(exam: Exam, findings: readonly Finding[]): Promise<Finding | null> {
    if (findings.some(({ verdict }) => verdict !== 'pass')) return null;
    const found = await findingOf(async () =>
      judgeMixedGames(await exam.table(), exam.settings.hangman.blank),
    );
    return found instanceof Array && found[0] === check ? found[1] : null;
  }
  return { id: 'mixed', looksBack: true, judge };
}

function judgeErrors(exam: Exam, findings: readonly Finding[]): Finding {
  const absent = whatIsAbsent(exam);
  if (absent) throw new CannotJudge(`The program needs something that is not here: ${absent}`);
  return judgeRuns(exam, findings);
}

/** In a half-built game, an error counts only when it keeps another check from being judged. */
function judgeBlockingErrors(exam: Exam, findings: readonly Finding[]): Finding | null {
  const runs = judgeErrors(exam, findings);
  const isHidden = findings.some(({ verdict }) => verdict === 'unchecked');
  return runs.verdict === 'fail' && runs.fault && isHidden ? runs : null;
}

export const hangman: Assignment<Exam> = {
  id: 'hangman',
  title: 'Hangman',
  fileName: 'hangman.py',
  prepare: prepareExam,
  checks: [
    {
      id: 'runs',
      label: 'Runs without an error',
      parts: [
        { id: 'so-far', until: 'runs.whole', looksBack: true, judge: judgeBlockingErrors },
        { id: 'whole', looksBack: true, judge: judgeErrors },
      ],
    },
    {
      id: 'choose-word',
      label: 'Chooses a word and its letters',
      parts: [
        { id: 'function', judge: judgeChooseWord },
        { id: 'used', judge: judgePickUsed },
        { id: 'winnable', judge: judgeWinnable },
      ],
    },
    {
      id: 'display-word',
      label: 'Builds the word with its blanks',
      parts: [
        { id: 'function', judge: judgeDisplayWord },
        { ...playing('redrawn', judgeMaskRedrawn), until: 'hit.shown' },
      ],
    },
    {
      id: 'opening-blanks',
      label: 'Shows the blanks first',
      parts: [{ id: 'shown', judge: judgeOpeningBlanks }],
    },
    {
      id: 'secret-kept',
      label: 'Keeps the word secret',
      parts: [{ id: 'hidden', judge: judgeSecretKept }],
    },
    {
      id: 'invalid-guess',
      label: 'Refuses anything but one letter',
      parts: [
        playing('reply', (table) => judgeReplies(table, invalidGuesses(table))),
        { ...playing('forgotten', judgeRefusalForgotten), until: 'invalid-guess.cost' },
        playing('cost', (table) => judgeCosts(table, invalidGuesses(table))),
        playing('in-a-row', (table) =>
          judgeRefusalsInARow(table, ['', '7', table.hits[0], 'zq', '7', '']),
        ),
        mixed('invalid-guess'),
      ],
    },
    {
      id: 'repeated-guess',
      label: 'Refuses a repeated letter',
      parts: [
        { id: 'new-letter', judge: judgeLettersAccepted },
        playing('reply', async (table) => judgeReplies(table, await repeatedGuesses(table))),
        playing('cost', async (table) => judgeCosts(table, await repeatedGuesses(table))),
        playing('in-a-row', (table) =>
          judgeRefusalsInARow(table, [table.hits[0], table.hits[0], table.hits[0]]),
        ),
        mixed('repeated-guess'),
      ],
    },
    {
      id: 'letter-case',
      label: 'Takes capitals as small letters',
      parts: [playing('same', judgeLetterCase)],
    },
    {
      id: 'hit',
      label: 'Handles a hit',
      parts: [
        playing('cost', judgeHitCost),
        playing('announced', judgeHitAnnounced),
        playing('shown', judgeHitShown),
        mixed('hit'),
      ],
    },
    {
      id: 'miss',
      label: 'Handles a miss',
      parts: [
        playing('announced', judgeMissAnnounced),
        playing('cost', judgeMissCost),
        playing('every-letter', judgeEveryMiss),
        mixed('miss'),
      ],
    },
    {
      id: 'win',
      label: 'Ends on a win',
      parts: [
        { id: 'picked-once', judge: judgePickedOnce },
        playing('stops', judgeWinStops),
        playing('announced', judgeWinAnnounced),
        mixed('win'),
      ],
    },
    {
      id: 'loss',
      label: 'Ends on a loss',
      parts: [
        playing('stops', judgeLossStops),
        playing('announced', judgeLossAnnounced),
        mixed('loss'),
      ],
    },
  ],
  async remark(exam) {
    const missesAllowed = await exam
      .table()
      .then(measureMisses)
      .catch((error: unknown) => {
        if (error instanceof CannotTell) return null;
        throw error;
      });
    const { attempts } = exam.settings.hangman;
    const notes =
      missesAllowed === null || missesAllowed === attempts
        ? []
        : [`This game ends after ${countMisses(missesAllowed)}; the course allows ${attempts}.`];
    return { missesAllowed, notes };
  },
};
