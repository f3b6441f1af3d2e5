import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { count } from '../../dialogue/wording.ts';
import type { Day } from '../../engine/daily.ts';
import { wasHelped } from '../../engine/review.ts';
import { missedLetters, missesLeft, statusOf, type Round } from '../../engine/round.ts';
import { linkInUse } from '../../site/game-source.ts';
import { href } from '../../site/links.ts';

const DAY_MS = 86_400_000;

/** By the reader's own calendar, so the word changes at their midnight. */
export function today(now = new Date()): Day {
  const midnight = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return { date: new Date(midnight).toISOString().slice(0, 10), number: midnight / DAY_MS };
}

const TODAY_PARAMETER = 'today';

/** The day, while the address asks for today's word, and the way to switch that on and off. */
export function useToday(): [day: Day | null, toggle: () => void] {
  const [day, setDay] = useState<Day | null>(null);

  function follow(): void {
    setDay(new URLSearchParams(location.search).has(TODAY_PARAMETER) ? today() : null);
  }

  useLayoutEffect(() => {
    follow();
    // A tab that was left open overnight.
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, []);

  function toggle(): void {
    const address = new URL(location.href);
    if (day) address.searchParams.delete(TODAY_PARAMETER);
    else address.searchParams.set(TODAY_PARAMETER, '');
    history.replaceState(null, '', address);
    follow();
  }

  return [day, toggle];
}

/** Says nothing of the word: not its letters, its length or how many guesses were hits. */
export function dailyResult(round: Round): string {
  const left = missesLeft(round);
  return [
    `Hangman, ${round.date}`,
    '●'.repeat(left) + '○'.repeat(missedLetters(round).length),
    statusOf(round) === 'won'
      ? `I found the word with ${left} of ${count(round.missesAllowed, 'attempt')} left.`
      : 'I did not find the word.',
    ...(wasHelped(round) ? ['I used a hint.'] : []),
  ].join('\n');
}

/** The result of today's word, to send to a friend with a link to the same word. */
export function DailyResult({ round }: { round: Round }): JSX.Element {
  const [copy, setCopy] = useState<'offered' | 'done' | 'refused'>('offered');
  const words = linkInUse();
  const link = `${location.origin}${href('play/hangman/')}?${TODAY_PARAMETER}${words && `#${words}`}`;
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
