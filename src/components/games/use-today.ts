import { useLayoutEffect, useState } from 'preact/hooks';
import type { Day } from '../../engine/daily.ts';
import { today } from '../../site/today.ts';

export const TODAY_PARAMETER = 'today';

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
