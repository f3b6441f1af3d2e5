import type { Assignment, Part } from '../../checker/assignment.ts';
import { findingOf, type Finding } from '../../checker/finding.ts';
import { judgeRuns } from '../play/runs.ts';
import type { SeededGame } from '../play/seeded-game.ts';
import { judgeChooseWord, judgePickUsed } from './judges/choose-word.ts';
import { countMisses, survival } from './judges/costs.ts';
import { judgeDisplayWord } from './judges/display-word.ts';
import {
  judgeLettersAccepted,
  judgeMaskRedrawn,
  judgeRefusalForgotten,
  judgeRepeatForgotten,
  judgeToldApart,
} from './judges/half-built.ts';
import { judgeHitAnnounced, judgeHitCost, judgeHitShown, judgeMasks } from './judges/hit.ts';
import { judgeLossAnnounced, judgeWinAnnounced } from './judges/last-words.ts';
import { judgeLetterCase } from './judges/letter-case.ts';
import {
  judgeEveryMiss,
  judgeLossStops,
  judgeMissAnnounced,
  judgeMissCost,
} from './judges/miss.ts';
import { mixed } from './judges/mixed-games.ts';
import { judgeSecondWord, judgeWordVaries } from './judges/new-word.ts';
import { judgeOpeningBlanks, judgeSecretKept } from './judges/opening.ts';
import {
  invalidGuesses,
  judgeCosts,
  judgeInvalidInARow,
  judgeRepeatsInARow,
  judgeReplies,
  repeatedGuesses,
} from './judges/refusals.ts';
import { judgeSecondGame } from './judges/second-game.ts';
import { judgeHitRemembered, judgePickedFromList } from './judges/skeleton-lists.ts';
import { judgePickedOnce, judgeWinStops } from './judges/win.ts';
import { judgeGuessable, judgeWinnable } from './judges/winnable.ts';
import { prepareSubject, type Subject } from './subject.ts';

/** Until these pass, no guess reaches the word. */
const PLAYABLE = ['choose-word.guessable', 'repeated-guess.new-letter'];
const DISPLAY = 'display-word.function';

type Judge = (seeded: SeededGame, subject: Subject) => Promise<Finding | null>;

function playing(id: string, play: Judge, ...symptomOf: string[]): Part<Subject> {
  const judge = async (subject: Subject): Promise<Finding | null> =>
    play(await subject.seededGame(), subject);
  return { id, needs: PLAYABLE, symptomOf, judge };
}

function judgeErrors({ runner, autoplayer }: Subject, findings: readonly Finding[]): Finding {
  const found = judgeRuns(runner, [...autoplayer.games], findings);
  if (found.verdict !== 'fail' || found.fault?.mistake.id !== 'global-assigned') return found;
  // The lesson that first changes `attempts` teaches `global`.
  const cure = found.fault.evidence.error?.message.includes("'attempts'") ? 'miss.cost' : null;
  return { ...found, fault: { ...found.fault, mistake: { ...found.fault.mistake, cure } } };
}

/** A half-built game gets this row only for an error that no other row explains. */
function judgeErrorsSoFar(subject: Subject, findings: readonly Finding[]): Finding | null {
  const found = judgeErrors(subject, findings);
  return found.verdict === 'fail' && found.fault ? found : null;
}

/** Unless `playOnly`, the function's own part has the say wherever play cannot tell. */
async function judgeVaries(subject: Subject): Promise<Finding | null> {
  const found = await findingOf(() => judgeWordVaries(subject));
  return subject.playOnly || found?.verdict === 'fail' ? found : null;
}

/** Judged last, and only when a first game has gone right. */
function secondGame(play: Judge): Part<Subject> {
  async function judge(subject: Subject, findings: readonly Finding[]): Promise<Finding | null> {
    const isInDoubt = (found: Finding): boolean =>
      found.verdict === 'fail' && !found.fault?.mistake.sparesPlay;
    if (findings.some(isInDoubt)) return null;
    const found = await findingOf(async () => play(await subject.seededGame(), subject));
    return found?.verdict === 'unchecked' ? null : found;
  }
  return { id: 'second-game', looksBack: true, judge };
}

export const hangman: Assignment<Subject> = {
  id: 'hangman',
  title: 'Hangman',
  fileName: 'hangman.py',
  prepare: prepareSubject,
  checks: [
    {
      id: 'runs',
      label: 'Runs without an error',
      parts: [
        { id: 'so-far', until: 'runs.whole', looksBack: true, judge: judgeErrorsSoFar },
        { id: 'whole', looksBack: true, judge: judgeErrors },
      ],
    },
    {
      id: 'choose-word',
      label: 'Chooses a word and its letters',
      parts: [
        { id: 'function', isSkeleton: true, judge: judgeChooseWord },
        {
          id: 'from-list',
          isSkeleton: true,
          needs: ['choose-word.function'],
          until: DISPLAY,
          judge: judgePickedFromList,
        },
        { id: 'used', isSkeleton: true, judge: judgePickUsed },
        { id: 'varies', judge: judgeVaries },
        { id: 'guessable', judge: judgeGuessable },
        { id: 'winnable', needs: ['choose-word.guessable'], judge: judgeWinnable },
        secondGame(judgeSecondWord),
      ],
    },
    {
      id: 'display-word',
      label: 'Builds the word with its blanks',
      parts: [
        { id: 'function', isSkeleton: true, judge: judgeDisplayWord },
        { id: 'masks', symptomOf: PLAYABLE, judge: judgeMasks },
        { ...playing('redrawn', judgeMaskRedrawn, DISPLAY), until: 'hit.shown' },
      ],
    },
    {
      id: 'opening-blanks',
      label: 'Shows the blanks first',
      parts: [{ id: 'shown', symptomOf: [DISPLAY], judge: judgeOpeningBlanks }],
    },
    {
      id: 'secret-kept',
      label: 'Keeps the word secret',
      parts: [{ id: 'hidden', symptomOf: [DISPLAY], judge: judgeSecretKept }],
    },
    {
      id: 'invalid-guess',
      label: 'Refuses anything but one letter',
      parts: [
        playing('reply', judgeReplies(invalidGuesses)),
        { ...playing('forgotten', judgeRefusalForgotten), until: 'invalid-guess.cost' },
        playing('cost', judgeCosts(invalidGuesses), 'hit.cost'),
        playing('in-a-row', judgeInvalidInARow, 'hit.cost'),
        mixed('invalid-guess'),
      ],
    },
    {
      id: 'repeated-guess',
      label: 'Refuses a repeated letter',
      parts: [
        { ...playing('new-letter', judgeLettersAccepted), needs: ['choose-word.guessable'] },
        playing('reply', judgeReplies(repeatedGuesses)),
        { ...playing('forgotten', judgeRepeatForgotten), until: 'repeated-guess.cost' },
        playing('cost', judgeCosts(repeatedGuesses), 'hit.cost'),
        playing('in-a-row', judgeRepeatsInARow, 'hit.cost'),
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
        playing('shown', judgeHitShown, DISPLAY),
        { ...playing('told-apart', judgeToldApart), until: 'win.stops' },
        {
          ...playing('remembered', judgeHitRemembered, 'hit.cost', 'hit.announced'),
          until: 'win.stops',
        },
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
        playing('stops', judgeWinStops, 'choose-word.function', DISPLAY, 'hit.cost'),
        playing('announced', judgeWinAnnounced),
        secondGame(judgeSecondGame),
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
  async remark(subject) {
    const found = await findingOf(async () => survival(await subject.seededGame(), []));
    const missesAllowed = 'misses' in found ? found.misses : null;
    const { attempts } = subject.settings.hangman;
    const notes =
      missesAllowed === null || missesAllowed === attempts
        ? []
        : [`This game ends after ${countMisses(missesAllowed)}; the course allows ${attempts}.`];
    return { missesAllowed, notes };
  },
};
