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
import { missedLetters } from '../../../engine/round.ts';
import { wrongWords, type Turn } from '../../../engine/turn.ts';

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

export function Clues({ counts }: { counts: [letter: string, times: number][] }): JSX.Element {
  return (
    <ul class="clues" aria-label="Letters found, and how often each occurs">
      {counts.length === 0 && <li class="muted">No letters found yet</li>}
      {counts.map(([letter, times]) => (
        <li class="clue" translate={false}>
          <b>{letter}</b> ×{times}
        </li>
      ))}
    </ul>
  );
}

/** It grows as the turn goes on, so it belongs under the keys. */
export function RuledOut({ turn }: { turn: Turn }): JSX.Element {
  const [letters, words] = [missedLetters(turn).join(' '), wrongWords(turn).join(', ')];
  return (
    <p class="muted ruled-out">
      {letters && (
        <>
          Not in the word: <span translate={false}>{letters}</span>.{' '}
        </>
      )}
      {words && (
        <>
          Wrong words: <span translate={false}>{words}</span>.
        </>
      )}
    </p>
  );
}
