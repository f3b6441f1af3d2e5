import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { count, noSuchLength } from '../../dialogue/wording.ts';
import { numbersIn } from '../../engine/numbers.ts';
import { playableLengths, winningScore, wordsOfLength } from '../../engine/reveal.ts';
import type { Settings } from '../../settings/settings.ts';
import { NO_WORD_LIST, RetryNotice } from '../common/RetryNotice.tsx';
import { useWords } from '../common/use-words.ts';
import { Bars, Slider, someOf } from './parts.tsx';

const SAMPLE_SIZE = 5;

export function PoolIsland({ reveal }: Pick<Settings, 'reveal'>): JSX.Element {
  const [words, retry] = useWords();
  const [length, setLength] = useState(reveal.wordLength.min);
  const [misses, setMisses] = useState(reveal.misses.min);
  const pools = useMemo(
    () => new Map(numbersIn(reveal.wordLength).map((each) => [each, wordsOfLength(words, each)])),
    [words],
  );
  const pool = pools.get(length) ?? [];
  const bars = [...pools].map(([each, { length: amount }]) => ({
    label: `${each} letters`,
    amount,
    text: count(amount, 'word'),
    isMarked: each === length,
  }));

  function describePool(): string {
    if (words.length === 0) return 'The word list is loading.';
    if (pool.length === 0) return noSuchLength(playableLengths(words, reveal.wordLength));
    return `The pool has ${count(pool.length, 'word')}, such as ${someOf(pool, SAMPLE_SIZE)}.`;
  }

  return (
    <div class="columns">
      <div class="stack">
        <Slider label="Word length" range={reveal.wordLength} value={length} onInput={setLength} />
        <Slider label="Misses allowed" range={reveal.misses} value={misses} onInput={setMisses} />
        {retry && <RetryNotice message={NO_WORD_LIST} onRetry={retry} />}
        <p class="notice four-lines" role="status">
          {describePool()} The best score is <b>{winningScore(misses)}</b>.
        </p>
      </div>
      <Bars title="The list, by length" bars={bars} />
    </div>
  );
}
