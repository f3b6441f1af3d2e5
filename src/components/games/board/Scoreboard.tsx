import type { JSX } from 'preact';
import { roundHeading } from '../../../dialogue/supplies-wording.ts';
import {
  isMatchOver,
  leaderOf,
  matchTotals,
  playerOf,
  PLAYERS,
  totalsOf,
  type Match,
} from '../../../engine/match.ts';

export function Scoreboard({ match }: { match: Match | null }): JSX.Element {
  const totals = match ? matchTotals(match) : totalsOf([]);
  const marked = match && isMatchOver(match) ? leaderOf(match) : playerOf(match?.turnIndex ?? 0);
  return (
    <div class="scoreboard">
      {PLAYERS.map((player) => (
        <p class={`player-${player}`} aria-current={player === marked}>
          Player {player}
          {player === 2 && match?.isAgainstComputer && <small> computer</small>}
          <span class="visually-hidden">, total</span> <b>{totals[player]}</b>
        </p>
      ))}
      <p class="muted">{match && roundHeading(match)}</p>
    </div>
  );
}
