import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { distinctLetters } from '../../engine/letters.ts';
import { correctLetters, missesLeft, type Round } from '../../engine/round.ts';
import type { Settings } from '../../settings/settings.ts';
import { RoundBoard } from '../games/board/RoundBoard.tsx';
import { fruitRound } from './fruits.ts';
import { repr } from '../../python/repr.ts';

const VARIABLES: Record<string, (round: Round) => string> = {
  word: (round) => repr(round.word),
  word_letters: (round) => repr(distinctLetters(round.word)),
  guessed_letters: (round) => repr(round.guessedLetters),
  correct_letters: (round) => repr(correctLetters(round)),
  attempts: (round) => repr(missesLeft(round)),
};

export function StateIsland({ hangman }: Pick<Settings, 'hangman'>): JSX.Element {
  const start = fruitRound('banana', hangman.attempts);
  const [[before, round], setRounds] = useState([start, start] as const);

  return (
    <div class="columns">
      <RoundBoard
        round={round}
        look={hangman}
        opening="The word is no secret here. Watch the variables."
        onMove={(move) => setRounds([round, move.round])}
      >
        <button class="button primary" onClick={() => setRounds([start, start])}>
          Start again
        </button>
      </RoundBoard>
      <dl class="variables" aria-label="Variables">
        {Object.entries(VARIABLES).map(([name, valueIn]) => {
          const hasChanged = valueIn(before) !== valueIn(round);
          return (
            <div class={hasChanged ? 'marked' : undefined}>
              <dt>
                <samp>{name}</samp> {hasChanged && <b>changed</b>}
              </dt>
              <dd>
                <samp>{valueIn(round)}</samp>
              </dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}
