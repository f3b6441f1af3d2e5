import type { Assignment, Part } from '../../checker/assignment.ts';
import { findingOf, unchecked, type Finding } from '../../checker/finding.ts';
import { RUNS } from '../conversation/runs.ts';
import { judgeLastWords, judgeLength } from './judges/ending.ts';
import * as letters from './judges/letters.ts';
import { judgePlayers } from './judges/players.ts';
import { judgePlot } from './judges/plot.ts';
import { judgeInvalid, judgeRepeated, judgeRepeatedLater } from './judges/refusals.ts';
import * as score from './judges/score.ts';
import * as turns from './judges/turns.ts';
import * as words from './judges/words.ts';
import { prepare, type ReadyTurn, type Subject } from './subject.ts';
import { LOOK } from './look.ts';

type TurnJudge = (turn: ReadyTurn, subject: Subject) => Finding | Promise<Finding>;

const NO_WORDS = 'The checker found no way to guess the word.';

/** A part that plays the first turn alone. */
function inTurn(id: string, judge: TurnJudge, ...needs: string[]): Part<Subject> {
  return { id, needs, judge: async (subject) => judge(await subject.firstTurn(), subject) };
}

/** The same, for a part that guesses words. */
function withWords(id: string, judge: TurnJudge, ...needs: string[]): Part<Subject> {
  return inTurn(
    id,
    (turn, subject) => (turn.answers ? judge(turn, subject) : unchecked(NO_WORDS)),
    ...needs,
  );
}

/** A part that plays a whole match, and so needs a turn that works. */
function inMatch(
  id: string,
  judge: (subject: Subject) => Promise<Finding>,
  ...needs: string[]
): Part<Subject> {
  return withWords(id, (_, subject) => judge(subject), 'word-offer', 'wrong-words', ...needs);
}

export const supplies: Assignment<Subject> = {
  id: 'supplies',
  title: 'School Supplies',
  fileName: 'supplies.py',
  look: LOOK,
  prepare,
  async remark({ firstTurn }) {
    const notes = await findingOf(async () => score.noteOnWordGuesses(await firstTurn()));
    return { notes: Array.isArray(notes) ? notes : [] };
  },
  checks: [
    RUNS,
    {
      id: 'letter-count',
      label: 'Says how many times a letter occurs',
      parts: [
        { id: 'asks', judge: letters.judgeAsks },
        inTurn('first', letters.judgeCounts, 'letter-count.asks'),
        inTurn('later', letters.judgeLaterCounts, 'letter-count.first'),
      ],
    },
    {
      id: 'secret-kept',
      label: 'Keeps the word and its places secret',
      parts: [
        inTurn('places', letters.judgePlacesKept, 'letter-count.first'),
        { ...inTurn('word', letters.judgeWordKept), symptomOf: ['word-offer', 'wrong-words'] },
      ],
    },
    {
      id: 'invalid-guess',
      label: 'Refuses anything but one letter',
      parts: [inTurn('refused', judgeInvalid, 'letter-count')],
    },
    {
      id: 'repeated-guess',
      label: 'Refuses a repeated letter',
      parts: [inTurn('refused', judgeRepeated, 'letter-count')],
    },
    {
      id: 'letter-case',
      label: 'Takes capitals as small letters',
      parts: [inTurn('same', letters.judgeCapital, 'letter-count')],
    },
    {
      id: 'word-offer',
      label: 'Offers a guess at the word',
      parts: [
        { ...inTurn('offered', words.judgeOffered), symptomOf: ['letter-count'] },
        withWords('only-yes', words.judgeOnlyYes, 'word-offer.offered', 'letter-count'),
        withWords('right-word', words.judgeRightWord, 'word-offer.offered', 'word-offer.only-yes'),
        withWords(
          'whole-word',
          words.judgeNearWords,
          'word-offer.offered',
          'word-offer.only-yes',
          'word-offer.right-word',
        ),
        withWords(
          'ends-turn',
          words.judgeTurnEnds,
          'word-offer.offered',
          'word-offer.only-yes',
          'word-offer.whole-word',
        ),
      ],
    },
    {
      id: 'wrong-words',
      label: 'Allows three tries at the word',
      parts: [
        withWords('reply', words.judgeWrongWord, 'word-offer'),
        withWords('three', words.judgeThreeTries, 'word-offer', 'wrong-words.reply'),
        withWords(
          'letters-kept',
          judgeRepeatedLater,
          'word-offer',
          'wrong-words.reply',
          'wrong-words.three',
          'invalid-guess',
          'repeated-guess',
        ),
      ],
    },
    {
      id: 'score',
      label: 'Scores a turn',
      parts: [
        withWords('letters', score.judgeScore, 'word-offer', 'wrong-words'),
        withWords(
          'refusals-free',
          score.judgeRefusalsFree,
          'score.letters',
          'invalid-guess',
          'repeated-guess',
        ),
        withWords('word-guesses', score.judgeWordGuesses, 'word-offer', 'wrong-words'),
        withWords('lost', score.judgeLostScore, 'word-offer', 'wrong-words'),
      ],
    },
    {
      id: 'turns',
      label: 'Gives each player a fresh turn',
      parts: [
        inMatch('second', turns.judgeSecondTurn),
        inMatch('new-words', turns.judgeNewWords),
        inMatch('afresh', turns.judgeAfresh, 'score.letters'),
        inMatch('word-guesses', turns.judgeWordGuessesAfresh),
        inMatch(
          'second-copy',
          turns.judgeSecondCopy,
          'letter-count',
          'invalid-guess',
          'repeated-guess',
          'turns.afresh',
        ),
        inMatch('players', judgePlayers),
        inMatch('random', turns.judgeRandom),
      ],
    },
    {
      id: 'total',
      label: 'Keeps a running total',
      parts: [inMatch('shown', turns.judgeTotals, 'score', 'turns')],
    },
    {
      id: 'game-over',
      label: 'Ends after the last word',
      parts: [
        inMatch('length', judgeLength, 'turns'),
        inMatch('announced', judgeLastWords, 'score', 'turns', 'total', 'game-over.length'),
      ],
    },
    {
      id: 'plot',
      label: 'Plots the scores as bars',
      parts: [
        {
          ...inMatch('bars', judgePlot, 'score', 'turns', 'game-over.length'),
          symptomOf: ['total'],
        },
      ],
    },
  ],
};
