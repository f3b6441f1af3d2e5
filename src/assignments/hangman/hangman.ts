import type { Assignment, Part } from '../../checker/assignment.ts';
import {
  failed,
  findingOf,
  PASS,
  spoilsPlay,
  unchecked,
  type Finding,
} from '../../checker/finding.ts';
import type { ReadyGame } from '../player/game.ts';
import { evidenceAt } from '../player/position.ts';
import { judgeCapitalsPlayed } from '../rules/letter-case.ts';
import { judgeErrors, requirePresent } from '../rules/runs.ts';
import { judgeChooseWord, judgePickedFromList, judgePickUsed } from './judges/choose-word.ts';
import { survival } from './judges/costs.ts';
import { judgeDisplayWord } from './judges/display-word.ts';
import * as halfBuilt from './judges/half-built.ts';
import { judgeHitAnnounced, judgeHitCost, judgeHitShown, judgeMasks } from './judges/hit.ts';
import {
  judgeEveryMiss,
  judgeLossStops,
  judgeMissAnnounced,
  judgeMissCost,
} from './judges/miss.ts';
import { mixed } from './judges/mixed-games.ts';
import { judgeOpeningBlanks, judgeWordHidden } from './judges/opening.ts';
import { costs, INVALID, REPEATED, replies, rows } from './judges/refusals.ts';
import { judgeSecondGame, judgeSecondWord } from './judges/second-game.ts';
import { judgeLossWords, judgePickedOnce, judgeWinStops, judgeWinWords } from './judges/win.ts';
import { judgeGuessable, judgeWinnable, judgeWordVaries } from './judges/words.ts';
import { LOOK } from './look.ts';
import { NEVER_ASKS, NOTES } from './mistakes/play.ts';
import { secretsOf } from './starts.ts';
import { prepare, whyNotPlayed, type Subject } from './subject.ts';

/** Until these pass, no guess reaches the word. */
const PLAYABLE = ['choose-word.guessable', 'repeated-guess.new-letter'];
const DISPLAY = 'display-word.function';

type Judge = (game: ReadyGame, subject: Subject) => Promise<Finding | null>;

function playing(id: string, play: Judge, ...symptomOf: string[]): Part<Subject> {
  return {
    id,
    needs: PLAYABLE,
    symptomOf,
    judge: async (subject) => play(await subject.game(), subject),
  };
}

/** Judged last, and only when a first game has gone right. */
function secondGame(play: Judge): Part<Subject> {
  async function judge(subject: Subject, findings: readonly Finding[]): Promise<Finding | null> {
    if (findings.some(spoilsPlay)) return null;
    const found = await findingOf(async () => play(await subject.game(), subject));
    return found?.verdict === 'unchecked' ? null : found;
  }
  return { id: 'second-game', looksAt: 'findings', judge };
}

function judgeRuns({ runner, starts, first }: Subject, findings: readonly Finding[]): Finding {
  // Letters that were typed in search of a word may have gone to some other question.
  const secrets = secretsOf(starts.all);
  const guessed = starts.player.reached.filter(
    ({ secret }) => secret && secrets.includes(secret.word),
  );
  const reached = [...starts.all.map(({ opening }) => opening), ...guessed];
  requirePresent(runner, reached);
  // The lesson that first changes `attempts` teaches `global`.
  const found = judgeErrors(reached, findings, ({ type, message }) =>
    type === 'UnboundLocalError' && message.includes("'attempts'") ? 'miss.cost' : null,
  );
  if (found.verdict === 'fail' || guessed.length > 0) return found;
  const asks = reached.some(({ run }) => run.events.some(({ kind }) => kind === 'input'));
  return asks ? unchecked(whyNotPlayed(first)) : failed(NEVER_ASKS, evidenceAt(first.opening));
}

/** A half-built game fails only for an error that no other row explains. */
function judgeRunsSoFar(subject: Subject, findings: readonly Finding[]): Finding {
  const found = judgeRuns(subject, findings);
  return found.verdict === 'fail' && found.fault ? found : PASS;
}

/** Unless `playOnly`, the function's own part has the say wherever play cannot tell. */
async function judgeVaries(subject: Subject): Promise<Finding | null> {
  const found = await findingOf(() => judgeWordVaries(subject));
  return subject.playOnly || found.verdict !== 'unchecked' ? found : null;
}

export const hangman: Assignment<Subject> = {
  id: 'hangman',
  title: 'Hangman',
  fileName: 'hangman.py',
  look: LOOK,
  prepare,
  steps: {
    'invalid-guess': '# Refuse anything',
    'repeated-guess': '# Refuse anything',
    hit: '# 4. Check',
    miss: '# 4. Check',
    'win.stops': '# Leave the loop',
    'win.announced': '# 6. End',
    'loss.announced': '# 6. End',
  },
  checks: [
    {
      id: 'runs',
      label: 'Runs without an error',
      parts: [
        { id: 'so-far', until: 'runs.whole', looksAt: 'findings', judge: judgeRunsSoFar },
        { id: 'whole', looksAt: 'findings', judge: judgeRuns },
      ],
    },
    {
      id: 'choose-word',
      label: 'Chooses a word and its letters',
      parts: [
        { id: 'function', looksAt: 'functions', judge: judgeChooseWord },
        {
          id: 'from-list',
          looksAt: 'functions',
          needs: ['choose-word.function'],
          until: DISPLAY,
          judge: judgePickedFromList,
        },
        { id: 'used', looksAt: 'functions', judge: judgePickUsed },
        { id: 'varies', judge: judgeVaries },
        { id: 'guessable', judge: judgeGuessable },
        {
          id: 'winnable',
          needs: ['choose-word.guessable'],
          symptomOf: ['hit.cost'],
          judge: judgeWinnable,
        },
        secondGame(judgeSecondWord),
      ],
    },
    {
      id: 'display-word',
      label: 'Builds the word with its blanks',
      parts: [
        { id: 'function', looksAt: 'functions', judge: judgeDisplayWord },
        {
          id: 'once',
          looksAt: 'functions',
          needs: [DISPLAY],
          until: 'invalid-guess.reply',
          judge: halfBuilt.judgeShownOnce,
        },
        { id: 'masks', symptomOf: PLAYABLE, judge: judgeMasks },
        { ...playing('redrawn', halfBuilt.judgeMaskRedrawn, DISPLAY), until: 'hit.shown' },
      ],
    },
    {
      id: 'opening-blanks',
      label: 'Shows the blanks first',
      parts: [
        { id: 'shown', symptomOf: [DISPLAY, 'display-word.once'], judge: judgeOpeningBlanks },
      ],
    },
    {
      id: 'secret-kept',
      label: 'Keeps the word secret',
      parts: [{ id: 'hidden', symptomOf: [DISPLAY], judge: judgeWordHidden }],
    },
    {
      id: 'invalid-guess',
      label: 'Refuses anything but one letter',
      parts: [
        playing('reply', replies(INVALID)),
        { ...playing('forgotten', halfBuilt.judgeRefusalForgotten), until: 'invalid-guess.cost' },
        playing('cost', costs(INVALID), 'hit.cost'),
        playing('in-a-row', rows(INVALID), 'hit.cost'),
        mixed('invalid-guess'),
      ],
    },
    {
      id: 'repeated-guess',
      label: 'Refuses a repeated letter',
      parts: [
        {
          ...playing('new-letter', halfBuilt.judgeLettersAccepted),
          needs: ['choose-word.guessable'],
        },
        playing('reply', replies(REPEATED)),
        { ...playing('forgotten', halfBuilt.judgeRepeatForgotten), until: 'repeated-guess.cost' },
        playing('cost', costs(REPEATED), 'hit.cost'),
        playing('in-a-row', rows(REPEATED), 'hit.cost'),
        mixed('repeated-guess'),
      ],
    },
    {
      id: 'letter-case',
      label: 'Takes capitals as small letters',
      parts: [playing('same', judgeCapitalsPlayed)],
    },
    {
      id: 'hit',
      label: 'Handles a hit',
      parts: [
        playing('cost', judgeHitCost),
        playing('announced', judgeHitAnnounced),
        playing('shown', judgeHitShown, DISPLAY),
        { ...playing('told-apart', halfBuilt.judgeToldApart), until: 'win.stops' },
        {
          ...playing('remembered', halfBuilt.judgeHitRemembered, 'hit.cost', 'hit.announced'),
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
        playing('announced', judgeWinWords),
        secondGame(judgeSecondGame),
        mixed('win'),
      ],
    },
    {
      id: 'loss',
      label: 'Ends on a loss',
      parts: [
        playing('stops', judgeLossStops),
        playing('announced', judgeLossWords),
        mixed('loss'),
      ],
    },
  ],
  async remark(subject) {
    const found = await findingOf(async () => survival(await subject.game(), []));
    const missesAllowed = 'misses' in found ? found.misses : null;
    const { attempts } = subject.settings.hangman;
    const isUsual = missesAllowed === null || missesAllowed === attempts;
    return { missesAllowed, notes: isUsual ? [] : [NOTES.attempts(missesAllowed, attempts)] };
  },
};
