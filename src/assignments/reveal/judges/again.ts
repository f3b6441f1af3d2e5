// A sitting of three games: a win, a loss and a win, each with other settings.
import { blamedOn, failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { revealScore } from '../../../engine/reveal.ts';
import { missesLeft, statusOf } from '../../../engine/round.ts';
import { printedText } from '../../../python/transcript.ts';
import { NOES, offeredAnswers } from '../../player/asides.ts';
import type { Game } from '../../player/game.ts';
import { evidenceAt, unbroken, type Position } from '../../player/position.ts';
import { promptAt } from '../../player/question.ts';
import { hasRightMask } from '../../reading/messages.ts';
import { hasOtherScore, showsScore } from '../../reading/numbers.ts';
import * as say from '../mistakes.ts';
import type { Kind } from '../questions.ts';
import { hasBlanks, settingMoves, type Subject } from '../subject.ts';
import { midGame, showsMissesLeft, sortedLists, wrongMask } from './display.ts';
import { judgeEnd, playOut, playWin, wrongScore, type Ended } from './endings.ts';

function judgeOffer(last: Position): Finding {
  const { next, asides, run, to } = unbroken(last);
  if (next === 'length') return PASS;
  if (next !== 'over') return failed(say.OLD_SETTINGS, evidenceAt(last));
  const asked = asides.map((index) => promptAt(run, index)).join();
  const isUnanswered = run.events[to - 1]?.kind === 'input' && !asides.includes(to - 1);
  if (isUnanswered || (asides.length > 0 && !/\by(es)?\b|again|exit|close|quit/.test(asked))) {
    return unchecked('The checker found no answer that starts another game.');
  }
  return failed(say.NO_SECOND_GAME, evidenceAt(last));
}

/** Holds a later game to whatever the first one showed. */
function judgeLaterGame(game: Game, ended: Ended, first: Ended): Finding {
  const [model] = first.exchanges;
  for (const at of midGame([game.opening, ...ended.exchanges])) {
    const { guessedLetters } = at.round;
    if (!hasRightMask(at)) return wrongMask(at);
    if (model && showsMissesLeft(model) && !showsMissesLeft(at))
      return failed(say.MISSES_LEFT_WRONG, evidenceAt(at), { wanted: missesLeft(at.round) });
    if (guessedLetters.length === 2 && model && sortedLists(model) && !sortedLists(at))
      return failed(say.GUESSES_UNSHOWN, evidenceAt(at), { wanted: guessedLetters.toSorted() });
  }
  const ending = judgeEnd(ended);
  if (ending !== PASS) return ending;
  const { text, round } = ended.last;
  const score = revealScore(round);
  const isWrong =
    !showsScore(text, score) ||
    (statusOf(round) === 'won' && hasOtherScore(text, first.last.text, score));
  return isWrong ? wrongScore(ended.last) : PASS;
}

export async function judgeSitting(firstGame: Game<Kind>, subject: Subject): Promise<Finding> {
  const { lengths, choice, ranges, player } = subject;
  const first = await playWin(firstGame, 2);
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
    const between = { ...last, secret: undefined };
    const [asked, opening] = await player.play(between, settingMoves(next));
    if (asked?.next === 'guess') return failed(say.OLD_SETTINGS, evidenceAt(asked));
    // A program that repeats no word has none left of a length that it has played.
    if (next.wordLength === choice.wordLength && opening?.next !== 'guess') return PASS;
    const at = opening ?? asked ?? between;
    if (!hasBlanks(unbroken(at), next.wordLength))
      return failed({ ...say.BLANKS_WRONG, ...say.NOT_AFRESH }, evidenceAt(at), {
        wanted: next.wordLength,
      });
    const game = await subject.gameFrom(between, next);
    const ended = await (index === 0
      ? playOut(game, [game.hits[0], ...game.misses])
      : playWin(game, 1));
    const finding = judgeLaterGame(game, ended, first);
    if (finding !== PASS) return blamedOn(say.NOT_AFRESH, finding);
    last = ended.last;
  }
  return judgeOffer(last);
}

/** With no question after a game, the player may choose how many to play, or quit at the next one. */
async function hasOtherWayOut(last: Position<Kind>, { player, setUp }: Subject): Promise<boolean> {
  const [first] = await setUp();
  const isTold = /\b(quit|exit|stop|ctrl)/i.test(printedText(last.run.events.slice(0, last.to)));
  if (isTold || first.asides.length > 0) return true;
  const answers = new Set([
    '',
    '0',
    'q',
    ...offeredAnswers(first.text),
    ...offeredAnswers(last.text),
  ]);
  const runs = await Promise.all(
    [...answers].map((line) => player.runWith(last, [...last.lines, line])),
  );
  return runs.some(({ ending }) => ending.kind === 'finished');
}

export async function judgeStops(game: Game<Kind>, subject: Subject): Promise<Finding> {
  const { last } = await playWin(game, 2);
  const { asides, lines, run, to, next } = last;
  if (next === 'length' && asides.length === 0 && !(await hasOtherWayOut(last, subject)))
    return failed(say.NO_CHOICE, evidenceAt(last));
  const count = asides.findIndex((index) =>
    /^(?!.*(enter|press|quit|exit|same)).*(again|another)/.test(promptAt(run, index)),
  );
  if (count < 0 || next !== 'length') return PASS;
  const before = lines.slice(0, count - asides.length);
  const runs = await Promise.all(NOES.map((no) => subject.player.runWith(last, [...before, no])));
  const startsAgain = runs.every(
    (after) =>
      after.ending.kind === 'waiting' &&
      promptAt(after, after.events.length - 1) === promptAt(run, to - 1),
  );
  const [declined] = runs;
  if (!startsAgain || !declined) return PASS;
  const at = { ...last, run: declined, to: declined.events.length, lines: declined.script.lines };
  return failed(say.CANNOT_STOP, evidenceAt(at));
}
