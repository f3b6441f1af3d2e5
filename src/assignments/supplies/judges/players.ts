// Whose turn it is, going by a line that comes at the start of every other turn.
import { failed, PASS, unchecked, type Finding } from '../../../checker/finding.ts';
import { playerOf, type Player } from '../../../engine/match.ts';
import { NAMES } from '../../player/asides.ts';
import { evidenceAt } from '../../player/position.ts';
import { linesOf } from '../../reading/masks.ts';
import { matchOf } from '../match.ts';
import * as say from '../mistakes.ts';
import type { Subject } from '../subject.ts';

const HEADING = /\b(turn|up|go)\b|letter/;
const NAMING = [/\bp(layer)?[ _]?(1|one|a)\b/, /\bp(layer)?[ _]?(2|two|b)\b/];

/** The player that a line or a label names, when it names just one. */
export function playerNamed(text: string): Player | undefined {
  const [first, second] = NAMING.map(
    (naming, index) =>
      naming.test(text.toLowerCase()) ||
      text
        .toLowerCase()
        .split(/\W/)
        .includes(NAMES[index]?.toLowerCase() ?? ''),
  );
  if (first === second) return undefined;
  return first ? 1 : 2;
}

/** Each line once with none of its numbers, and once with each of them alone. */
function marksIn(text: string): string[] {
  return linesOf(text).flatMap((line) => {
    const pieces = line
      .replaceAll(/[^\p{L}\d]+/gu, ' ')
      .trim()
      .split(/(\d+)/);
    const keeping = (kept: number): string =>
      pieces.map((piece, index) => (index % 2 === 0 || index === kept ? piece : '#')).join('');
    return pieces.map((_, index) => keeping(index));
  });
}

export async function judgePlayers(subject: Subject): Promise<Finding> {
  const turns = (await matchOf(subject)).turns.slice(0, subject.turnCount);
  const starts = turns.map(({ start }) => new Set(marksIn(start.text)));
  const [first] = turns;
  if (!first) return unchecked('The checker could not play the first turn to its end.');
  const slipOf = (mark: string, from: number): number =>
    starts.findIndex(
      (marks, index) => index >= from && marks.has(mark) !== (playerOf(index) === 1),
    );

  const opening = [...(starts[0] ?? [])];
  const headings = opening.filter((mark) => HEADING.test(mark));
  const named = headings.map(playerNamed);
  if (!named.includes(1) && named.includes(2))
    return failed(say.WRONG_PLAYER, evidenceAt(first.start), { player: 1 });
  for (const [index, { start }] of turns.slice(0, 2).entries()) {
    if (linesOf(start.text).some((line) => HEADING.test(line) && /\bplayer 0\b/.test(line)))
      return failed(say.WRONG_PLAYER, evidenceAt(start), { player: playerOf(index) });
  }
  if (opening.some((mark) => slipOf(mark, 0) < 0)) return PASS;

  const recurs = (mark: string): boolean => starts.slice(1).some((marks) => marks.has(mark));
  const slips = headings
    .filter((mark) => playerNamed(mark) === 1 && recurs(mark))
    .map((mark) => slipOf(mark, 0));
  const slip = Math.max(...slips);
  const [before, turn] = [turns[slip - 1], turns[slip]];
  // A heading that is merely missing may be worded differently from turn to turn.
  const isNamed =
    turn &&
    linesOf(turn.start.text).some(
      (line) =>
        HEADING.test(line) &&
        playerNamed(line) === playerOf(slip) &&
        !/score|total|guessed/.test(line),
    );
  if (before && turn && !isNamed)
    return failed(say.WRONG_PLAYER, evidenceAt(before.end), { player: playerOf(slip) });
  const alternates = [...(starts[2] ?? [])].some((mark) => slipOf(mark, 1) < 0);
  const namesEach = turns.every(({ start }, index) =>
    linesOf(start.text).some((line) => playerNamed(line) === playerOf(index)),
  );
  return alternates || namesEach ? PASS : unchecked('The checker could not tell whose turn it is.');
}
