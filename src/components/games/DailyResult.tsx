import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dailyResult } from '../../dialogue/extras-wording.ts';
import type { Round } from '../../engine/round.ts';
import { TODAY_PARAMETER } from './use-today.ts';

/** The result of today's word, to send to a friend with a link to the same word. */
export function DailyResult({ round }: { round: Round }): JSX.Element {
  const [copy, setCopy] = useState<'offered' | 'done' | 'refused'>('offered');
  const link = `${location.origin}${location.pathname}?${TODAY_PARAMETER}${location.hash}`;
  const text = `${dailyResult(round)}\n${link}`;

  async function copyResult(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopy('done');
    } catch {
      setCopy('refused');
    }
  }

  return copy === 'refused' ? (
    <label class="field">
      <span>This browser would not copy it. Select your result and copy it yourself.</span>
      <textarea readOnly rows={3} value={text} onFocus={(event) => event.currentTarget.select()} />
    </label>
  ) : (
    <button class="button primary" aria-live="polite" onClick={() => void copyResult()}>
      {copy === 'done' ? 'Copied' : 'Copy my result'}
    </button>
  );
}
