import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count, percent } from '../../dialogue/wording.ts';
import { chooseWord } from '../../engine/choose.ts';
import { distinctLetters, isWord, normalise } from '../../engine/letters.ts';
import { Bars, TextField } from './parts.tsx';
import { FRUITS } from './fruits.ts';
import { repr } from '../../python/repr.ts';

const MOST_WORDS = 12;

function problemWith(words: readonly string[]): string | null {
  const unplayable = words.find((word) => !isWord(word));
  if (unplayable) return `“${unplayable}” cannot be guessed. A word is two or more letters.`;
  if (words.length > MOST_WORDS) return `This panel has room for ${MOST_WORDS} words.`;
  return words.length === 0 ? 'The list is empty, so there is nothing to choose.' : null;
}

export function DrawIsland(): JSX.Element {
  const [list, setList] = useState(FRUITS.join(', '));
  const [drawn, setDrawn] = useState<string[]>([]);
  const words = list.split(',').map(normalise).filter(Boolean);
  const problem = problemWith(words);
  const last = drawn.at(-1);

  function edit(text: string): void {
    setList(text);
    setDrawn([]);
  }

  function draw(times: number): void {
    setDrawn(drawn.concat(Array.from({ length: times }, () => chooseWord(words, Math.random))));
  }

  const bars = [...new Set(words.slice(0, MOST_WORDS))].map((label) => {
    const amount = drawn.filter((word) => word === label).length;
    const text = last ? `${amount} (${percent(amount / drawn.length)}%)` : '0';
    return { label, amount, text, isMarked: label === last };
  });

  return (
    <div class="stack">
      <TextField label="The words, with commas between" value={list} onInput={edit} />
      <div class="row">
        {[1, 100, 1000].map((times) => (
          <button class="button primary" disabled={problem !== null} onClick={() => draw(times)}>
            Draw {times.toLocaleString('en')}
          </button>
        ))}
      </div>
      <p class={problem ? 'notice bad' : 'notice'} role="status">
        {problem ?? (last ? 'The last draw returned ' : 'Nothing has been drawn yet.')}
        {last && <samp>{`(${repr(last)}, ${repr(distinctLetters(last))})`}</samp>}
      </p>
      <Bars title={`After ${count(drawn.length, 'draw')}`} bars={bars} />
    </div>
  );
}
