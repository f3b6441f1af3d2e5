import type { JSX } from 'preact';
import { count } from '../../../dialogue/wording.ts';
import { countLetter } from '../../../engine/letters.ts';
import { wordGuessesLeft, wrongWords, type Turn } from '../../../engine/turn.ts';

/** Everything the player has learnt this turn. */
export function TurnClues({ turn }: { turn: Turn }): JSX.Element {
  const wrong = wrongWords(turn);
  return (
    <>
      <ul class="clues row" aria-label="Letters guessed, and how often each occurs">
        {turn.guessedLetters.length === 0 && <li class="muted">No letters yet</li>}
        {turn.guessedLetters.map((letter) => {
          const times = countLetter(turn.word, letter);
          return (
            <li class={times > 0 ? 'clue found' : 'clue'}>
              <b>{letter}</b> ×{times}
            </li>
          );
        })}
      </ul>
      <p class="muted word-guesses">
        {count(wordGuessesLeft(turn), 'word guess', 'word guesses')} left
        {wrong.length > 0 && ` · Wrong: ${wrong.join(', ')}`}
      </p>
    </>
  );
}
