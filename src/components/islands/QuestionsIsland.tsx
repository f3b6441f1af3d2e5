import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LETTER_PROMPT, type Step } from '../../dialogue/step.ts';
import { OFFER_PROMPT, suppliesDialogue, WORD_PROMPT } from '../../dialogue/supplies-dialogue.ts';
import { FRUITS } from './fruits.ts';
import { TextField } from './parts.tsx';

const QUESTIONS = {
  [LETTER_PROMPT]: 'A good letter leads to question 2.',
  [OFFER_PROMPT]: 'Yes leads to question 3, and any other answer to question 1.',
  [WORD_PROMPT]:
    'A wrong word leads to question 1. The right word or the third wrong one ends the turn.',
};

const startWith = (seed: number): Step => ({
  ...suppliesDialogue({ theme: 'fruit', bank: FRUITS }, seed),
  lines: ['Type an answer, and press Enter.'],
});

export function QuestionsIsland(): JSX.Element {
  const [seed, setSeed] = useState(1);
  const [step, setStep] = useState(() => startWith(seed));
  const [typed, setTyped] = useState('');
  const question = step.scores.bars.length === 0 ? step.question : null;
  // After an empty line, the dialogue goes on to the next player.
  const said = question
    ? step.lines.filter(Boolean).join('\n')
    : step.lines.join('\n').split('\n\n')[0];

  function submit(event: Event): void {
    event.preventDefault();
    if (!question) setSeed(seed + 1);
    setStep(question ? question.answer(typed) : startWith(seed + 1));
    setTyped('');
  }

  return (
    <div class="columns">
      <form class="stack" onSubmit={submit}>
        <TextField
          label={question?.prompt ?? 'The turn is over.'}
          value={typed}
          onInput={setTyped}
        />
        <button class="button primary">{question ? 'Answer' : 'Start again'}</button>
        <p class="notice four-lines" role="status">
          <samp>{said}</samp> <span class="visually-hidden">{question?.prompt}</span>
        </p>
      </form>
      <ol class="variables">
        {Object.entries(QUESTIONS).map(([prompt, leadsTo], index) => (
          <li
            class={prompt === question?.prompt ? 'marked' : undefined}
            aria-current={prompt === question?.prompt}
          >
            <b>
              {index + 1}. {prompt}
            </b>
            {leadsTo}
          </li>
        ))}
      </ol>
    </div>
  );
}
