import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Showing } from './use-workbench.ts';

/** Gives the focus to what a new view asks for. Put the returned ref on the workbench. */
export function useResultFocus(
  { view, takesFocus }: Showing,
  isStale: boolean,
): RefObject<HTMLDivElement> {
  const workbench = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const root = workbench.current;
    const focused = document.activeElement;
    if (!takesFocus || !root || !focused) return;
    const isFocusLost = focused.contains(root);
    // A student who went back to typing, or on to the hints, while Python loaded is left there.
    const hasMovedOn = !root.contains(focused) || (isStale && focused.matches('.cm-content'));
    if (hasMovedOn && !isFocusLost) return;
    const fallback = isFocusLost ? root.querySelector<HTMLElement>('.terminal') : null;
    (root.querySelector<HTMLElement>('[data-takes-focus]') ?? fallback)?.focus();
  }, [view]);

  return workbench;
}

/** Scrolls to a new result, which on a phone arrives below the screen. Put the ref on its pane. */
export function useResultInSight(
  { view, isNewResult }: Showing,
  isStale: boolean,
): RefObject<HTMLDivElement> {
  const pane = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const workbench = pane.current?.closest('.workbench');
    if (!isNewResult || isStale || !workbench) return;
    // Just before it is drawn, because measuring now would lay the page out twice.
    const frame = requestAnimationFrame(() => {
      const { top, bottom } = workbench.getBoundingClientRect();
      // A student who scrolled elsewhere while Python loaded is left there.
      if (bottom > 0 && top < innerHeight) pane.current?.scrollIntoView({ block: 'nearest' });
    });
    return () => cancelAnimationFrame(frame);
  }, [view]);

  return pane;
}
