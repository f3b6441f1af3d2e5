import { playerOf, roundOf } from './match.ts';

/** One bar of the two-player chart. */
export interface ScoreRow {
  readonly round: number;
  readonly player: string;
  readonly score: number;
}

/** One row for each turn, from the scores in the order they were played. */
export function scoreRows(scores: readonly number[]): ScoreRow[] {
  const rows: ScoreRow[] = [];
  for (const [turnIndex, score] of scores.entries()) {
    rows.push({ round: roundOf(turnIndex), player: `Player ${playerOf(turnIndex)}`, score });
  }
  return rows;
}
