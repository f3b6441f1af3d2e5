import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { distinctLetters } from '../../engine/letters.ts';
import { correctLetters, displayWord, missesLeft, statusOf } from '../../engine/round.ts';
import type { Settings } from '../../settings/settings.ts';
import { WordTiles } from '../games/board/WordTiles.tsx';
import { TableHead } from '../common/TableHead.tsx';
import { fruitRound, missesFor, playScript } from './fruits.ts';
import { Slider, TextField } from './parts.tsx';

const NEXT_STEP = {
  playing: 'Letters are missing and attempts are left, so the loop runs again.',
  won: 'Every letter is found, so break leaves the loop.',
  lost: 'attempts > 0 is now false, so the while line ends the loop.',
};

export function LoopIsland({ hangman }: Pick<Settings, 'hangman'>): JSX.Element {
  const start = fruitRound('apple', hangman.attempts);
  const presets = {
    'A win': `p ${hangman.attempts > 1 ? 'z' : '7'} p a e l`,
    'A loss': ['p', ...missesFor(start, hangman.attempts)].join(' '),
  };
  const [script, setScript] = useState(presets['A win']);
  const [wantedTurn, setTurn] = useState(0);
  const turns = [{ round: start, guess: '', outcome: '' }, ...playScript(start, script)];
  const turn = Math.min(wantedTurn, turns.length - 1);
  const round = turns[turn]?.round ?? start;

  function startOver(preset: string): void {
    setScript(preset);
    setTurn(0);
  }

  return (
    <div class="stack">
      <TextField label="Guesses at apple, with spaces between" value={script} onInput={setScript} />
      <div class="row">
        Or try
        {Object.entries(presets).map(([name, preset]) => (
          <button class="button small" onClick={() => startOver(preset)}>
            {name}
          </button>
        ))}
      </div>
      <Slider
        label="Turn"
        range={{ min: 0, max: turns.length - 1 }}
        value={turn}
        onInput={setTurn}
      />
      <WordTiles {...round} blank={hangman.blank} />
      <p class="notice two-lines" role="status">
        {NEXT_STEP[statusOf(round)]}
      </p>
      <div class="scrolls" role="group" aria-label="The state after each turn" tabIndex={0}>
        <table class="turns">
          <TableHead headings={['Turn', 'Guess', 'Shown', 'Found', 'Attempts']} />
          <tbody>
            {turns.map(({ round: after, guess, outcome }, index) => (
              <tr class={index === turn ? 'marked' : undefined} aria-current={index === turn}>
                <td>{index}</td>
                <td>
                  <span translate={false}>{guess}</span>{' '}
                  {outcome && (
                    <i>{outcome === 'hit' || outcome === 'miss' ? outcome : 'refused'}</i>
                  )}
                </td>
                <td>
                  <samp>{displayWord(after.word, after.guessedLetters, hangman.blank)}</samp>
                </td>
                <td>
                  {correctLetters(after).length} of {distinctLetters(after.word).length}
                </td>
                <td>{missesLeft(after)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
