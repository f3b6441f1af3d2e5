import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { replyTo } from '../../dialogue/wording.ts';
import { guessLetter, type Outcome } from '../../engine/round.ts';
import { fruitRound, guessAsPython } from './fruits.ts';
import { repr } from '../../python/repr.ts';
import { TextField } from './parts.tsx';

const WORD = 'apple';
const { round: ROUND } = guessLetter(fruitRound(WORD, 2), 'p');
const SAMPLES = ['', 'pl', '7', '🙂', 'é', 'P', 'E'];

const GATES: { question: string; python: string; refusal: Outcome }[] = [
  { question: 'One character?', python: 'len(guess) == 1', refusal: 'not-one-character' },
  { question: 'A letter?', python: 'guess.isalpha()', refusal: 'not-a-letter' },
  { question: 'New?', python: 'guess not in guessed_letters', refusal: 'already-guessed' },
];

export function GatesIsland(): JSX.Element {
  const [typed, setTyped] = useState('');
  const { guess, outcome } = guessAsPython(ROUND, typed);
  const stoppedAt = GATES.findIndex((gate) => gate.refusal === outcome);
  const isRefused = stoppedAt >= 0;

  function verdictAt(index: number): { tone: string; text: string } {
    if (!isRefused || index < stoppedAt) return { tone: 'good', text: '✓ Passes' };
    return index === stoppedAt
      ? { tone: 'bad', text: '✕ Stops here' }
      : { tone: '', text: 'Not reached' };
  }

  return (
    <div class="stack">
      <p>
        The word is <code>{repr(WORD)}</code>, and <code>guessed_letters</code> is{' '}
        <code>{repr(ROUND.guessedLetters)}</code>.
      </p>
      <TextField label="Type anything" value={typed} onInput={setTyped} />
      <div class="row">
        Or try
        {SAMPLES.map((sample) => (
          <button class="button small" onClick={() => setTyped(sample)}>
            {sample || 'nothing'}
          </button>
        ))}
      </div>
      <ol class="gates">
        {GATES.map(({ question, python }, index) => (
          <li class={verdictAt(index).tone}>
            <b>{question}</b>
            <samp>{python}</samp>
            <span>{verdictAt(index).text}</span>
          </li>
        ))}
      </ol>
      <p class="notice two-lines" role="status">
        {isRefused ? `Refused at gate ${stoppedAt + 1}.` : 'Through all three.'}{' '}
        {replyTo(outcome, guess)}{' '}
        {isRefused &&
          `With no gates, it would count as a ${WORD.includes(guess) ? 'hit' : 'miss'}.`}
      </p>
    </div>
  );
}
