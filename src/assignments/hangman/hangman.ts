import type { Assignment } from '../../checker/assignment.ts';
import { findingOf } from '../../checker/finding.ts';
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
import { judgeSecondWord } from './judges/new-word.ts';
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
import {
  DISPLAY,
  judgeErrors,
  judgeErrorsSoFar,
  judgeVaries,
  PLAYABLE,
  playing,
  secondGame,
} from './parts.ts';
import { prepare, type Subject } from './subject.ts';
import { LOOK } from './look.ts';

export const hangman: Assignment<Subject> = {
  id: 'hangman',
  title: 'Hangman',
  fileName: 'hangman.py',
  look: LOOK,
  prepare,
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
