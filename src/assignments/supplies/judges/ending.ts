// When the match ends, and what it says then.
import { contentOf, nodesOf } from '../../../checker/code.ts';
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { totalsOf } from '../../../engine/match.ts';
import { turnStatus } from '../../../engine/turn.ts';
import { printedText } from '../../../python/transcript.ts';
import { eventsAt, evidenceAt, unbroken } from '../../player/position.ts';
import { withoutEchoes } from '../../reading/messages.ts';
import { numbersShown, shapeOf } from '../../reading/numbers.ts';
import { excuseAt } from '../../rules/runs.ts';
import { lastTurnOf, matchOf, type PlayedMatch } from '../match.ts';
import * as say from '../mistakes.ts';
import type { Subject } from '../subject.ts';
import { playerNamed } from './players.ts';

export async function judgeLength(subject: Subject): Promise<Finding> {
  const { turnCount } = subject;
  const played = await matchOf(subject);
  const { turns } = played;
  const last = lastTurnOf(played);
  if (played.goesOn) {
    const turn = turns[turnCount - 1];
    if (!turn) return unchecked('The checker could not play the match to its end.');
    return failed(say.NEVER_ENDS, evidenceAt(turn.end), { wanted: turnCount, got: turnCount });
  }
  if (!excuseAt(last.end)) unbroken(last.end);
  // A program may have a shorter bank of its own, and then it ends when that is used up.
  const unplayed = (): string[] => {
    const spelt = nodesOf(last.end.run.program, 'String').flatMap((node) =>
      contentOf(node).toLowerCase().split(/\s+/),
    );
    return subject.settings.supplies.bank.filter(
      (word) => spelt.includes(word) && !turns.some((turn) => turn.word === word),
    );
  };
  const isEarly = turns.length < turnCount && unplayed().length + (turns.length % 2) > 1;
  return isEarly
    ? failed(say.ENDS_EARLY, evidenceAt(last.end), { wanted: turnCount, got: turns.length })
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

export async function judgeLastWords(subject: Subject): Promise<Finding> {
  const played = await matchOf(subject);
  const last = lastTurnOf(played);
  const closing = closingLines(played);
  const early = played.turns
    .slice(0, -1)
    .find(({ end }) => /\bgame over\b|\bno more words\b/i.test(end.text));
  // A game may say "game over" of one lost word, so this needs it to be said of a won one.
  if (early && turnStatus(early.model) === 'won') {
    return failed(say.END_TOO_SOON, evidenceAt(early.end));
  }
  if (!closing.some((line) => /\p{L}{2}/u.test(line))) {
    unbroken(last.end);
    return failed(say.END_UNSAID, evidenceAt(last.end));
  }
  const totals = totalsOf(played.scores);
  const wanted = [totals[1], totals[2]] as const;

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
      return failed(say.FINAL_TOTAL_WRONG, evidenceAt(last.end), { wanted });
    }
  }
  const winners = closing
    .filter((line) => /(?<!\b(low|few)\w*( \w+){0,2} )\b(wins|winner)\b/.test(line))
    .flatMap((line) => playerNamed(line) ?? []);
  const isLoser =
    winners.length > 0 &&
    winners.every((player) => totals[player] > Math.min(totals[1], totals[2]));
  return isLoser ? failed(say.WRONG_WINNER, evidenceAt(last.end), { wanted }) : PASS;
}
