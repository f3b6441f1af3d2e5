import type { Assignment, Part } from '../../checker/assignment.ts';
import { unchecked, type Finding } from '../../checker/finding.ts';
import type { ReadyGame } from '../player/game.ts';
import { UNREADABLE_MASK } from '../reading/masks.ts';
import { judgeCapitalNoMiss } from '../rules/letter-case.ts';
import { judgeInvalid, judgeRepeats } from '../rules/refusals.ts';
import { RUNS } from '../rules/runs.ts';
import { judgeSitting, judgeStops } from './judges/again.ts';
import {
  judgeGuessList,
  judgeMask,
  judgeMissesLeft,
  judgeReplies,
  showsSameState,
} from './judges/display.ts';
import * as endings from './judges/endings.ts';
import * as secret from './judges/secret.ts';
import { judgeAsked, judgeBadAnswers, judgeGoodAnswers } from './judges/settings.ts';
import { LOOK } from './look.ts';
import type { Kind, Setting } from './questions.ts';
import { hasBlanks, prepare, type Subject } from './subject.ts';

/** What it takes for a game to start with the word that the checker expects. */
const STARTS = [
  'word-length.asked',
  'word-length.good',
  'misses-allowed.asked',
  'misses-allowed.good',
];

/** What it takes for a game to end when it is won. */
const WINS = ['misses-left', 'win.stops'];

const REFUSING = { agrees: showsSameState, maySayNothing: true };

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
  judge: (game: ReadyGame<Kind>, subject: Subject) => Promise<Finding>,
  ...needs: string[]
): Part<Subject> {
  async function judgeGame(subject: Subject): Promise<Finding> {
    const game = await subject.game();
    if (game.opening.next !== 'guess') return unchecked('The program does not ask for a letter.');
    const isPlayed = hasBlanks(game.opening, subject.choice.wordLength);
    return isPlayed ? judge(game, subject) : unchecked(UNREADABLE_MASK);
  }
  return started(id, judgeGame, 'hit.shown', ...needs);
}

async function judgeHits(subject: Subject): Promise<Finding> {
  const game = await subject.game();
  return hasBlanks(game.opening, subject.choice.wordLength)
    ? judgeMask(game)
    : unchecked(UNREADABLE_MASK);
}

export const reveal: Assignment<Subject> = {
  id: 'reveal',
  title: 'Secret Word Reveal',
  fileName: 'reveal.py',
  look: LOOK,
  prepare,
  steps: {
    'word-length.good': '# If the list has',
    hit: '# Remember the letter',
    'guessed-letters': '# Remember the letter',
    'misses-left': '# Remember the letter',
  },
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
        { ...started('hidden', secret.judgeHidden), symptomOf: ['hit.shown'] },
        started('missing-length', secret.judgeMissingLength, 'secret-word.from-file'),
      ],
    },
    {
      id: 'hit',
      label: 'Shows every place of a letter',
      parts: [started('shown', judgeHits), guessing('announced', judgeReplies)],
    },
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
      parts: [guessing('free', (game) => judgeInvalid(game, REFUSING), 'misses-left')],
    },
    {
      id: 'repeated-guess',
      label: 'Refuses a repeated letter',
      parts: [
        guessing('free', (game) => judgeRepeats(game, REFUSING), 'misses-left', 'guessed-letters'),
      ],
    },
    {
      id: 'letter-case',
      label: 'Takes capitals as small letters',
      parts: [guessing('same', (game) => judgeCapitalNoMiss(game, REFUSING))],
    },
    {
      id: 'win',
      label: 'Ends and scores a win',
      parts: [
        guessing('stops', endings.judgeWinStops, 'misses-left'),
        guessing('score', (game) => endings.judgeWinScores(game, 2), ...WINS),
        guessing('announced', endings.judgeWinWords, ...WINS, 'win.score'),
      ],
    },
    {
      id: 'loss',
      label: 'Ends and scores a loss',
      parts: [
        guessing('stops', endings.judgeLossStops, ...WINS),
        guessing('score', endings.judgeLossScore, ...WINS, 'loss.stops'),
        guessing('last-chance', endings.judgeNarrowWin, ...WINS, 'win.score', 'loss.stops'),
        guessing('announced', endings.judgeLossWords, ...WINS, 'loss.stops'),
      ],
    },
    {
      id: 'play-again',
      label: 'Plays again with new settings',
      parts: [
        guessing(
          'afresh',
          judgeSitting,
          'guessed-letters',
          ...WINS,
          'win.score',
          'loss.stops',
          'loss.score',
          'loss.last-chance',
        ),
        guessing('stops', judgeStops, 'win.stops'),
      ],
    },
  ],
};
