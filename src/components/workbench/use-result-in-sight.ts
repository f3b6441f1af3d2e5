import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Showing } from './use-bench.ts';

/** Scrolls to a new result, which on a phone arrives below the screen. Put the ref on its pane. */
export function useResultInSight(
  { view, isNewResult }: Showing,
  isStale: boolean,
): RefObject<HTMLDivElement> {
  const pane = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const bench = pane.current?.closest('.bench');
    if (!isNewResult || isStale || !bench) return;
    const { top, bottom } = bench.getBoundingClientRect();
    // A student who scrolled elsewhere while Python loaded is left there.
    if (bottom > 0 && top < innerHeight) pane.current?.scrollIntoView({ block: 'nearest' });
  }, [view]);

  return pane;
}
