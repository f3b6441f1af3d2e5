import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { WELCOME } from '../../dialogue/wording.ts';
import { chooseWord } from '../../engine/choose.ts';
import { lengthOf } from '../../engine/letters.ts';
import { statusOf, type Move, type Round } from '../../engine/round.ts';
import type { Settings } from '../../settings/settings.ts';
import { RoundBoard } from '../games/board/RoundBoard.tsx';
import { fruitRound, FRUITS } from './fruits.ts';
import './flow.css';

const STEPS = [
  'Choose a word',
  'Display blanks',
  'Guess a letter',
  'Check the guess',
  'Repeat',
  'End game',
];

/** What each of the STEPS did on this turn, or null if it did not run. */
function notesFor(round: Round, move: Move | null): (string | null)[] {
  if (!move) return ['One of the fruits', `${lengthOf(round.word)} of them`, 'Waiting for you'];
  if (move.outcome !== 'hit' && move.outcome !== 'miss') return [null, null, 'Refused'];

  const checked = [null, null, `You typed ${move.guess}`, `A ${move.outcome}`];
  if (statusOf(round) === 'playing') return [...checked, 'Back to step 3'];
  return [...checked, 'Leave the loop', `You ${statusOf(round)}`];
}

export function PlanIsland({ hangman }: Pick<Settings, 'hangman'>): JSX.Element {
  const [{ round, move }, setGame] = useState<{ round: Round | null; move: Move | null }>({
    round: null,
    move: null,
  });

  function deal(): void {
    setGame({ round: fruitRound(chooseWord(FRUITS, Math.random), hangman.attempts), move: null });
  }
  useEffect(deal, []);

  const notes = round ? notesFor(round, move) : [];
  const firstLit = notes.findIndex(Boolean);
  return (
    <div class="plan">
      <RoundBoard
        round={round}
        look={hangman}
        opening={WELCOME}
        onMove={(next) => setGame({ round: next.round, move: next })}
      >
        <button class="button primary" onClick={deal}>
          Play again
        </button>
      </RoundBoard>
      <ol class="flow" aria-label="Flow chart" key={move}>
        {STEPS.map((step, index) => (
          <li class={notes[index] ? 'lit' : undefined} style={{ '--order': index - firstLit }}>
            <b>
              {index + 1}. {step}
            </b>
            <span>{notes[index]}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
