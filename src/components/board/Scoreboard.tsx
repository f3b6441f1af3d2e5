import type { JSX } from 'preact';
import {
  matchTotals,
  playerOf,
  PLAYERS,
  roundCount,
  roundOf,
  totalsOf,
  type Match,
} from '../../engine/match.ts';

export function Scoreboard({ match }: { match: Match | null }): JSX.Element {
  const totals = match ? matchTotals(match) : totalsOf([]);
  const active = playerOf(match?.turnIndex ?? 0);
  return (
    <div class="scoreboard">
      {PLAYERS.map((player) => (
        <p class={`player-${player}`} aria-current={player === active}>
          Player {player} <b>{totals[player]}</b>
        </p>
      ))}
      <p class="muted">{match && `Round ${roundOf(match.turnIndex)} of ${roundCount(match)}`}</p>
    </div>
  );
}
