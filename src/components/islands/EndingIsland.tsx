import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count, endingOf } from '../../dialogue/wording.ts';
import {
  missedLetters,
  missesLeft,
  statusOf,
  type Move,
  type Round,
  type Status,
} from '../../engine/round.ts';
import { Choices } from '../common/Choices.tsx';
import { fruitRound, FRUITS, missesFor, playScript } from './fruits.ts';
import { TextField } from './parts.tsx';
import { Quoting } from '../games/board/Reply.tsx';

const ENDINGS: Record<Status, string> = { won: 'A win', lost: 'A loss', playing: 'Not over' };

const TEST_GAMES: Record<string, (end: Round, moves: readonly Move[]) => boolean> = {
  'A win with no misses': (end) => statusOf(end) === 'won' && missedLetters(end).length === 0,
  'A win with one attempt left': (end) => statusOf(end) === 'won' && missesLeft(end) === 1,
  'A loss': (end) => statusOf(end) === 'lost',
  'A repeated guess': (_, moves) => moves.some((move) => move.outcome === 'already-guessed'),
};

export function EndingIsland({ attempts }: { attempts: number }): JSX.Element {
  const [word, setWord] = useState<string>('kiwi');
  const start = fruitRound(word, attempts);
  const [script, setScript] = useState(
    ['k', ...missesFor(start, attempts - 1), 'z', 'i w'].join(' '),
  );
  const [predicted, setPredicted] = useState<string | null>(null);
  const [result, setResult] = useState('Predict the ending, then run the game.');
  const [covered, setCovered] = useState<string[]>([]);

  function run(event: Event): void {
    event.preventDefault();
    if (!predicted) return setResult('Pick an ending first.');
    const moves = playScript(start, script);
    const end = moves.at(-1)?.round ?? start;
    const verdict =
      predicted === ENDINGS[statusOf(end)] ? 'As you predicted.' : 'Not as you predicted.';
    const refused = count(moves.length - end.guessedLetters.length, 'guess was', 'guesses were');
    const tally = `${count(missesLeft(end), 'attempt')} left, and ${refused} refused.`;
    setResult(`${verdict} ${endingOf(end) ?? 'The game is waiting for another guess.'} ${tally}`);
    setCovered([
      ...covered,
      ...Object.keys(TEST_GAMES).filter((name) => TEST_GAMES[name]?.(end, moves)),
    ]);
  }

  return (
    <div class="columns">
      <form class="stack" onSubmit={run}>
        <Choices isVerbatim legend="The word" options={FRUITS} value={word} onChange={setWord} />
        <TextField label="Guesses, with spaces between" value={script} onInput={setScript} />
        <Choices
          legend="How will it end?"
          options={Object.values(ENDINGS)}
          value={predicted}
          onChange={setPredicted}
        />
        <button class="button primary">Run the game</button>
      </form>
      <div class="stack">
        <p class="notice two-lines" role="status">
          <Quoting text={result} />
        </p>
        <b>Can you script all four test games?</b>
        <ul class="checklist">
          {Object.keys(TEST_GAMES).map((name) => (
            <li class={covered.includes(name) ? 'good' : undefined}>
              {name} <b>{covered.includes(name) && '✓ Done'}</b>
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}
