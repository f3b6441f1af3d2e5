import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Showing } from './use-workbench.ts';

/** Scrolls to a new result, which on a phone arrives below the screen. Put the ref on its pane. */
export function useResultInSight(
  { view, isNewResult }: Showing,
  isStale: boolean,
): RefObject<HTMLDivElement> {
  const pane = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const workbench = pane.current?.closest('.workbench');
    if (!isNewResult || isStale || !workbench) return;
    const { top, bottom } = workbench.getBoundingClientRect();
    // A student who scrolled elsewhere while Python loaded is left there.
    if (bottom > 0 && top < innerHeight) pane.current?.scrollIntoView({ block: 'nearest' });
  }, [view]);

  return pane;
}
