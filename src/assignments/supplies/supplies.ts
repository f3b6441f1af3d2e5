import type { Assignment, Part } from '../../checker/assignment.ts';
import { findingOf, unchecked, type Finding } from '../../checker/finding.ts';
import { judgeCapitalNoMiss } from '../rules/letter-case.ts';
import { judgeInvalid, judgeRepeats } from '../rules/refusals.ts';
import { RUNS } from '../rules/runs.ts';
import { judgeLastWords, judgeLength } from './judges/ending.ts';
import * as letters from './judges/letters.ts';
import { judgePlayers } from './judges/players.ts';
import { judgePlot } from './judges/plot.ts';
import * as score from './judges/score.ts';
import * as turns from './judges/turns.ts';
import * as words from './judges/words.ts';
import { LOOK } from './look.ts';
import type { ReadyTurn } from './moves.ts';
import { prepare, type Subject } from './subject.ts';

type TurnJudge = (turn: ReadyTurn, subject: Subject) => Finding | Promise<Finding>;

const OFFERS = ['word-offer.offered', 'word-offer.only-yes'];
const REFUSES = ['invalid-guess', 'repeated-guess'];
/** What it takes for a turn to go by the rules, whatever it says. */
const TURN = ['word-offer', 'wrong-words.reply', 'wrong-words.three', 'wrong-words.letters-kept'];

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
  return withWords(id, (_, subject) => judge(subject), ...TURN, ...needs);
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
        inTurn('announced', letters.judgeLetterReplies, 'letter-count.first'),
      ],
    },
    {
      id: 'secret-kept',
      label: 'Keeps the word and its places secret',
      parts: [
        inTurn('places', letters.judgePlacesKept, 'letter-count.first'),
        { ...inTurn('word', letters.judgeWordKept), symptomOf: [...TURN] },
      ],
    },
    {
      id: 'invalid-guess',
      label: 'Refuses anything but one letter',
      parts: [inTurn('refused', ({ game }) => judgeInvalid(game), 'letter-count')],
    },
    {
      id: 'repeated-guess',
      label: 'Refuses a repeated letter',
      parts: [inTurn('refused', ({ game }) => judgeRepeats(game), 'letter-count')],
    },
    {
      id: 'letter-case',
      label: 'Takes capitals as small letters',
      parts: [inTurn('same', ({ game }) => judgeCapitalNoMiss(game), 'letter-count')],
    },
    {
      id: 'word-offer',
      label: 'Offers a guess at the word',
      parts: [
        { ...inTurn('offered', words.judgeOffered), symptomOf: ['letter-count'] },
        withWords('only-yes', words.judgeOnlyYes, 'word-offer.offered', 'letter-count'),
        withWords('right-word', words.judgeRightWord, ...OFFERS),
        withWords('whole-word', words.judgeNearWords, ...OFFERS, 'word-offer.right-word'),
        withWords('ends-turn', words.judgeTurnEnds, ...OFFERS, 'word-offer.whole-word'),
      ],
    },
    {
      id: 'wrong-words',
      label: 'Allows three tries at the word',
      parts: [
        withWords('reply', words.judgeWrongWord, 'word-offer'),
        withWords('announced', words.judgeWordReplies, 'word-offer', 'wrong-words.reply'),
        withWords('three', words.judgeThreeTries, 'word-offer', 'wrong-words.reply'),
        withWords(
          'letters-kept',
          words.judgeLettersKept,
          'word-offer',
          'wrong-words.reply',
          'wrong-words.three',
          ...REFUSES,
        ),
      ],
    },
    {
      id: 'score',
      label: 'Scores a turn',
      parts: [
        withWords('letters', score.judgeScore, ...TURN),
        withWords('refusals-free', score.judgeRefusalsFree, 'score.letters', ...REFUSES),
        withWords('word-guesses', score.judgeWordGuesses, ...TURN),
        withWords('lost', score.judgeLostScore, ...TURN),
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
        inMatch('second-copy', turns.judgeSecondCopy, 'letter-count', ...REFUSES, 'turns.afresh'),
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
