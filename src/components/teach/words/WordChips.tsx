import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { normalise } from '../../../engine/letters.ts';
import { isPlayable } from '../../../words/entries.ts';
import type { WordsRead } from '../../../words/word-list.ts';
import type { Draft } from './draft.ts';

export interface FoundWord {
  readonly word: string;
  readonly isIn: boolean;
}

/** The words that were read, after any that were taken for a title, a header or a comment. */
export function foundWords({ words, report }: WordsRead, taps: Draft['taps']): FoundWord[] {
  const read = new Set(words);
  const setAside = report.dropped
    .flatMap(({ text }) => text.replace(/^[\s#(]+|[\s:)]+$/g, '').split(', '))
    .filter(isPlayable)
    .map(normalise)
    .filter((word) => !read.has(word));
  const tapped = new Map(taps);
  return [...new Set(setAside), ...words].map((word) => ({
    word,
    isIn: tapped.get(word) ?? read.has(word),
  }));
}

const SHOWN_AT_FIRST = 100;
const SHOWN_ON_REQUEST = 1000;

interface Props {
  found: readonly FoundWord[];
  onTap: (word: string, isIn: boolean) => void;
}

export function WordChips({ found, onTap }: Props): JSX.Element {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <>
      <p class="muted">Tap a word, such as a heading, to take it out or to put it back.</p>
      <ul class="word-chips row capped" aria-label="Words found">
        {found.slice(0, shown).map(({ word, isIn }) => (
          <li key={word}>
            <button translate={false} aria-pressed={isIn} onClick={() => onTap(word, !isIn)}>
              {word}
            </button>
          </li>
        ))}
        {found.length > shown && (
          <li>
            <button class="more" onClick={() => setShown(shown + SHOWN_ON_REQUEST)}>
              and {(found.length - shown).toLocaleString('en')} more
            </button>
          </li>
        )}
      </ul>
    </>
  );
}
