import type { Assignment, Part } from '../../checker/assignment.ts';
import { unchecked, type Finding } from '../../checker/finding.ts';
import { RUNS } from '../conversation/runs.ts';
import { UNREADABLE_MASK } from '../shared/masks.ts';
import { hasBlanks, type RevealGame } from './game.ts';
import { judgeSitting, judgeStops } from './judges/again.ts';
import { judgeGuessList, judgeMask, judgeMissesLeft } from './judges/display.ts';
import * as endings from './judges/endings.ts';
import { judgeCapital, judgeInvalid, judgeRepeated } from './judges/refusals.ts';
import * as secret from './judges/secret.ts';
import { judgeAsked, judgeBadAnswers, judgeGoodAnswers } from './judges/settings.ts';
import type { Setting } from './questions.ts';
import { prepare, type Subject } from './subject.ts';
import { LOOK } from './look.ts';

/** What it takes for a game to start with the word that the checker expects. */
const STARTS = [
  'word-length.asked',
  'word-length.good',
  'misses-allowed.asked',
  'misses-allowed.good',
];

function settingParts(check: string, setting: Setting, ...needs: string[]): Part<Subject>[] {
  const asked = [...needs, `${check}.asked`];
  return [
    { id: 'asked', needs, judge: (subject) => judgeAsked(subject, setting) },
    { id: 'good', needs: asked, judge: (subject) => judgeGoodAnswers(subject, setting) },
    {
      id: 'bad',
      needs: [...asked, `${check}.good`],
      judge: (subject) => judgeBadAnswers(subject, setting),
    },
  ];
}

function started(id: string, judge: Part<Subject>['judge'], ...needs: string[]): Part<Subject> {
  return { id, needs: [...STARTS, 'secret-word.blanks', ...needs], judge };
}

/** A part that makes guesses, and so needs a game that it can read. */
function guessing(
  id: string,
  judge: (game: RevealGame, subject: Subject) => Promise<Finding>,
  ...needs: string[]
): Part<Subject> {
  async function judgeGame(subject: Subject): Promise<Finding> {
    const game = await subject.game();
    if (game.opening.at.next !== 'guess')
      return unchecked('The program does not ask for a letter.');
    const isPlayed = hasBlanks(game.opening.at, subject.choice.wordLength);
    return isPlayed ? judge(game, subject) : unchecked(UNREADABLE_MASK);
  }
  return started(id, judgeGame, 'hit', ...needs);
}

async function judgeHits(subject: Subject): Promise<Finding> {
  const game = await subject.game();
  return hasBlanks(game.opening.at, subject.choice.wordLength)
    ? judgeMask(game)
    : unchecked(UNREADABLE_MASK);
}

export const reveal: Assignment<Subject> = {
  id: 'reveal',
  title: 'Secret Word Reveal',
  fileName: 'reveal.py',
  look: LOOK,
  prepare,
  checks: [
    RUNS,
    {
      id: 'word-length',
      label: 'Asks for a word length',
      parts: settingParts('word-length', 'length'),
    },
    {
      id: 'misses-allowed',
      label: 'Asks for the misses allowed',
      parts: settingParts('misses-allowed', 'misses', 'word-length.asked', 'word-length.good'),
    },
    {
      id: 'secret-word',
      label: 'Hides a word of that length',
      parts: [
        { id: 'blanks', needs: STARTS, judge: secret.judgeBlanks },
        started('from-file', secret.judgeFromFile),
        started('random', secret.judgeRandom, 'secret-word.from-file'),
        { ...started('hidden', secret.judgeHidden), symptomOf: ['hit'] },
        started('missing-length', secret.judgeMissingLength, 'secret-word.from-file'),
      ],
    },
    { id: 'hit', label: 'Shows every place of a letter', parts: [started('shown', judgeHits)] },
    {
      id: 'guessed-letters',
      label: 'Shows the guesses in order',
      parts: [guessing('sorted', judgeGuessList)],
    },
    {
      id: 'misses-left',
      label: 'Shows the misses left',
      parts: [guessing('shown', judgeMissesLeft)],
    },
    {
      id: 'invalid-guess',
      label: 'Refuses anything but one letter',
      parts: [guessing('free', judgeInvalid, 'misses-left')],
    },
    {
      id: 'repeated-guess',
      label: 'Refuses a repeated letter',
      parts: [guessing('free', judgeRepeated, 'misses-left', 'guessed-letters')],
    },
    {
      id: 'letter-case',
      label: 'Takes capitals as small letters',
      parts: [guessing('same', judgeCapital)],
    },
    {
      id: 'win',
      label: 'Ends and scores a win',
      parts: [
        guessing('stops', endings.judgeWinStops, 'misses-left'),
        guessing('score', (game) => endings.judgeWinScores(game, 2), 'misses-left', 'win.stops'),
      ],
    },
    {
      id: 'loss',
      label: 'Ends and scores a loss',
      parts: [
        guessing(
          'stops',
          (_, subject) => endings.judgeLossStops(subject),
          'misses-left',
          'win.stops',
        ),
        guessing('score', endings.judgeLossWords, 'misses-left', 'win.stops', 'loss.stops'),
        guessing('last-chance', endings.judgeNarrowWin, 'misses-left', 'win', 'loss.stops'),
      ],
    },
    {
      id: 'play-again',
      label: 'Plays again with new settings',
      parts: [
        guessing(
          'afresh',
          (_, subject) => judgeSitting(subject),
          'guessed-letters',
          'misses-left',
          'win',
          'loss',
        ),
        guessing('stops', (_, subject) => judgeStops(subject), 'win.stops'),
      ],
    },
  ],
};
