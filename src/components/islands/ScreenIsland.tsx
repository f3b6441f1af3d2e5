import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { REVEAL_BLANK } from '../../engine/reveal.ts';
import { displayWord, missesLeft } from '../../engine/round.ts';
import { repr } from '../../python/repr.ts';
import { REVEAL_LOOK } from '../games/board/look.tsx';
import { RoundBoard } from '../games/board/RoundBoard.tsx';
import { fruitRound } from './fruits.ts';

const START = fruitRound('grape', 5);

export function ScreenIsland(): JSX.Element {
  const [round, setRound] = useState(START);
  const { word, guessedLetters } = round;
  const printed = [
    [...displayWord(word, guessedLetters, REVEAL_BLANK)].join(' '),
    `Guessed: ${guessedLetters.toSorted().join(' ')}`,
    `Misses left: ${missesLeft(round)}`,
  ];

  return (
    <div class="columns">
      <RoundBoard
        round={round}
        look={REVEAL_LOOK}
        opening="The word is a fruit. Guess a letter."
        onMove={(move) => setRound(move.round)}
      >
        <button class="button primary" onClick={() => setRound(START)}>
          Start again
        </button>
      </RoundBoard>
      <dl class="variables" aria-label="The program">
        <div>
          <dt>
            <samp>guessed</samp>
          </dt>
          <dd>
            <samp>{repr(guessedLetters)}</samp>
          </dd>
        </div>
        <div>
          <dt>
            <b>It prints</b>
          </dt>
          <dd>
            <samp>{printed.join('\n')}</samp>
          </dd>
        </div>
      </dl>
    </div>
  );
}
