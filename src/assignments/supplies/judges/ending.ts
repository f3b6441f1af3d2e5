// When the match ends, and what it says then.
import { PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { totalsOf } from '../../../engine/match.ts';
import { turnStatus } from '../../../engine/turn.ts';
import { codeOf } from '../../../python/program.ts';
import { printedText } from '../../../python/transcript.ts';
import { excuseAt } from '../../conversation/runs.ts';
import { unbroken } from '../../shared/errors.ts';
import { numbersShown, shapeOf } from '../../shared/numbers.ts';
import { eventsAt } from '../../conversation/position.ts';
import { withoutEchoes } from '../../conversation/question.ts';
import { lastTurnOf, type PlayedMatch } from '../match.ts';
import * as say from '../mistakes.ts';
import { faultAt } from '../moves.ts';
import type { Subject } from '../subject.ts';
import { playerNamed } from './players.ts';

export async function judgeLength({ match, turnCount, settings }: Subject): Promise<Finding> {
  const played = await match();
  const { turns } = played;
  const last = lastTurnOf(played);
  if (played.goesOn) {
    const turn = turns[turnCount - 1];
    if (!turn) return unchecked('The checker could not play the match to its end.');
    return faultAt(turn, turn.end, say.NEVER_ENDS, say.EXPECTED.turnCount(turnCount, turnCount));
  }
  if (!excuseAt(last.end)) unbroken(last.end);
  // A program may have a shorter bank of its own, and then it ends when that is used up.
  const code = codeOf(last.end.run.program).toLowerCase();
  const unplayed = settings.supplies.bank.filter(
    (word) =>
      new RegExp(`['"\\s]${word}['"\\s]`).test(code) && !turns.some((turn) => turn.word === word),
  );
  const isEarly = turns.length < turnCount && unplayed.length + (turns.length % 2) > 1;
  return isEarly
    ? faultAt(last, last.end, say.ENDS_EARLY, say.EXPECTED.turnCount(turnCount, turns.length))
    : PASS;
}

/** The lines after the last word that no earlier turn ended with. */
function closingLines(match: PlayedMatch): string[] {
  const linesAfter = ({ end, word }: PlayedMatch['turns'][number]): string[] => {
    const text = printedText(eventsAt(end).filter(({ kind }) => kind === 'output'));
    return withoutEchoes(text, [word]).split('\n');
  };
  const earlier = new Set(match.turns.slice(0, -1).flatMap(linesAfter).map(shapeOf));
  return linesAfter(lastTurnOf(match)).filter((line) => !earlier.has(shapeOf(line)));
}

export async function judgeLastWords({ match }: Subject): Promise<Finding> {
  const played = await match();
  const last = lastTurnOf(played);
  const closing = closingLines(played);
  const early = played.turns
    .slice(0, -1)
    .find(({ end }) => /\bgame over\b|\bno more words\b/i.test(end.text));
  // A game may say "game over" of one lost word, so this needs it to be said of a won one.
  if (early && turnStatus(early.model) === 'won') {
    return faultAt(early, early.end, say.END_TOO_SOON, say.EXPECTED.notOver);
  }
  if (!closing.some((line) => /\p{L}{2}/u.test(line))) {
    unbroken(last.end);
    return faultAt(last, last.end, say.END_UNSAID, say.EXPECTED.end);
  }
  const totals = totalsOf(played.scores);
  const expected = say.EXPECTED.totals(totals[1], totals[2]);

  // Neither totals nor a winner are required here, but those that are given must be true.
  const claims = closing.filter(
    (line) => /total|final|score|points/.test(line) && !/round|average|best|\br\d/.test(line),
  );
  for (const [player, other] of [
    [1, 2],
    [2, 1],
  ] as const) {
    const given = claims
      .filter((line) => playerNamed(line) === player)
      .flatMap(numbersShown)
      .filter(
        (number) => ![1, 2, Math.abs(totals[1] - totals[2]), ...played.scores].includes(number),
      );
    const isWrong =
      given.includes(totals[other]) || !numbersShown(last.end.text).includes(totals[player]);
    if (given.length > 0 && !given.includes(totals[player]) && isWrong) {
      return faultAt(last, last.end, say.FINAL_TOTAL_WRONG, expected);
    }
  }
  const winners = closing
    .filter((line) => /(?<!\b(low|few)\w*( \w+){0,2} )\b(wins|winner)\b/.test(line))
    .flatMap((line) => playerNamed(line) ?? []);
  const isLoser =
    winners.length > 0 &&
    winners.every((player) => totals[player] > Math.min(totals[1], totals[2]));
  return isLoser ? faultAt(last, last.end, say.WRONG_WINNER, expected) : PASS;
}
