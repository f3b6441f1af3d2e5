import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../dialogue/wording.ts';
import { chooseWord, dealWords } from '../../engine/choose.ts';
import { playerOf, PLAYERS, roundOf, roundsFor } from '../../engine/match.ts';
import { TableHead } from '../common/TableHead.tsx';
import { FRUITS } from './fruits.ts';

const TURNS = roundsFor(FRUITS.length) * PLAYERS.length;

const WAYS = {
  'random.choice': () => Array.from({ length: TURNS }, () => chooseWord(FRUITS, Math.random)),
  'random.sample': () => dealWords(FRUITS, TURNS, Math.random),
};

interface Deal {
  readonly way: string;
  readonly words: readonly string[];
}

export function DealIsland(): JSX.Element {
  const [deals, setDeals] = useState<Deal[]>([]);
  const words = deals.at(-1)?.words ?? Array<string>(TURNS).fill('');

  function tally(way: string): string {
    const own = deals.filter((deal) => deal.way === way);
    const repeats = own.filter((deal) => new Set(deal.words).size < TURNS);
    if (own.length === 0) return '';
    return `${way} repeated a word in ${repeats.length} of ${count(own.length, 'match', 'matches')}.`;
  }

  return (
    <div class="stack">
      <div class="row">
        {Object.entries(WAYS).map(([way, pick]) => (
          <button
            class="button primary"
            onClick={() => setDeals([...deals, { way, words: pick() }])}
          >
            <span>
              Pick with <span translate={false}>{way}</span>
            </span>
          </button>
        ))}
      </div>
      <table class="turns" style={{ tableLayout: 'fixed' }}>
        <TableHead headings={['turn', 'Round', 'Player', 'Word']} />
        <tbody>
          {words.map((word, turn) => (
            <tr class={word && words.indexOf(word) < turn ? 'marked' : undefined}>
              <td>{turn}</td>
              <td>{roundOf(turn)}</td>
              <td>{playerOf(turn)}</td>
              <td>
                <span translate={false}>{word}</span>{' '}
                {word && words.indexOf(word) < turn && <b>again</b>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="notice two-lines" role="status">
        {deals.length > 0 ? Object.keys(WAYS).map(tally).join(' ') : 'Nothing has been picked yet.'}
      </p>
    </div>
  );
}
