// A sitting of three games: a win, a loss and a win, each with other settings.
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { revealScore } from '../../../engine/reveal.ts';
import { missesLeft, statusOf } from '../../../engine/round.ts';
import { unbroken } from '../../shared/errors.ts';
import { hasRightMask } from '../../shared/exchange.ts';
import { hasOtherScore, showsScore } from '../../shared/numbers.ts';
import { evidenceAt } from '../../conversation/position.ts';
import { NOES, promptAt } from '../../conversation/question.ts';
import { faultAt, hasBlanks, midGame, settingMoves, type RevealGame, type Step } from '../game.ts';
import * as say from '../mistakes.ts';
import type { Subject } from '../subject.ts';
import { expectedMask, showsMissesLeft, sortedLists } from './display.ts';
import { expectedScore, judgeEnd, playOut, playWin, type Ended } from './endings.ts';
import { expectedBlanks } from './secret.ts';

function judgeOffer(last: Step): Finding {
  const { next, asides, run, to } = unbroken(last.at);
  if (next === 'length') return PASS;
  if (next !== 'over') return faultAt(last, say.OLD_SETTINGS, say.EXPECTED.newSettings);
  const asked = asides.map((index) => promptAt(run, index)).join();
  const isUnanswered = run.events[to - 1]?.kind === 'input' && !asides.includes(to - 1);
  if (isUnanswered || (asides.length > 0 && !/\by(es)?\b|again|exit|close|quit/.test(asked))) {
    return unchecked('The checker found no answer that starts another game.');
  }
  return faultAt(last, say.NO_SECOND_GAME, say.EXPECTED.again);
}

/** Holds a later game to whatever the first one showed. */
function judgeLaterGame(game: RevealGame, ended: Ended, first: Ended): Finding {
  const [model] = first.steps;
  const steps = midGame([game.opening, ...ended.steps]);
  const afresh = (step: Step, expected: string): Finding => faultAt(step, say.NOT_AFRESH, expected);
  for (const step of steps) {
    if (!hasRightMask(step)) return afresh(step, expectedMask(step));
    if (model && showsMissesLeft(model) && !showsMissesLeft(step)) {
      return afresh(step, say.EXPECTED.missesLeft(missesLeft(step.round)));
    }
    if (step.guesses.length === 2 && model && sortedLists(model) && !sortedLists(step)) {
      return afresh(step, say.EXPECTED.guesses(step.round.guessedLetters.toSorted()));
    }
  }
  const { last } = ended;
  const score = revealScore(last.round);
  const ending = judgeEnd(ended);
  if (ending.verdict === 'fail' && ending.fault) return afresh(last, ending.fault.expected);
  const isWrong =
    !showsScore(last.text, score) ||
    (statusOf(last.round) === 'won' && hasOtherScore(last.text, first.last.text, score));
  return isWrong ? afresh(last, expectedScore(last)) : PASS;
}

export async function judgeSitting(subject: Subject): Promise<Finding> {
  const { lengths, choice, ranges, conversation } = subject;
  const first = await playWin(await subject.game(), 2);
  const others = lengths.filter((length) => length !== choice.wordLength).reverse();
  const choices = [
    {
      wordLength: others[0] ?? choice.wordLength,
      missesAllowed: Math.min(ranges.misses.min + 1, ranges.misses.max),
    },
    { wordLength: others[2] ?? others[1] ?? choice.wordLength, missesAllowed: ranges.misses.max },
  ];
  let { last } = first;
  for (const [index, next] of choices.entries()) {
    const offer = judgeOffer(last);
    if (offer !== PASS) return offer;
    const [asked, opening] = await conversation.play(last.at, settingMoves(next));
    if (asked?.next === 'guess')
      return failed(say.OLD_SETTINGS, say.EXPECTED.newSettings, evidenceAt(asked));
    // A program that repeats no word has none left of a length that it has played.
    if (next.wordLength === choice.wordLength && opening?.next !== 'guess') return PASS;
    const at = opening ?? asked ?? last.at;
    if (!hasBlanks(unbroken(at), next.wordLength))
      return failed(say.NOT_AFRESH, expectedBlanks(next.wordLength), evidenceAt(at));
    const game = await subject.gameFrom(last.at, next);
    const ended = await (index === 0
      ? playOut(game, [...game.hits.slice(0, 1), ...game.misses])
      : playWin(game, 1));
    const finding = judgeLaterGame(game, ended, first);
    if (finding !== PASS) return finding;
    last = ended.last;
  }
  return judgeOffer(last);
}

export async function judgeStops({ game, conversation }: Subject): Promise<Finding> {
  const { last } = await playWin(await game(), 2);
  const { asides, lines, run, to, next } = last.at;
  const count = asides.findIndex((index) =>
    /^(?!.*(enter|press|quit|exit|same)).*(again|another)/.test(promptAt(run, index)),
  );
  if (count < 0 || next !== 'length') return PASS;
  const before = lines.slice(0, count - asides.length);
  const runs = await Promise.all(NOES.map((no) => conversation.runWith(last.at, [...before, no])));
  const startsAgain = runs.every(
    (after) =>
      after.ending.kind === 'waiting' &&
      promptAt(after, after.events.length - 1) === promptAt(run, to - 1),
  );
  const [declined] = runs;
  if (!startsAgain || !declined) return PASS;
  const at = {
    ...last.at,
    run: declined,
    to: declined.events.length,
    lines: declined.script.lines,
  };
  return faultAt({ ...last, at }, say.CANNOT_STOP, say.EXPECTED.stops);
}
