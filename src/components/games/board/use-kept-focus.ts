import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

// Never a letter key, so that a stray Enter guesses nothing.
const RESTING_PLACES = '.afterwards button, input:checked, [tabindex="-1"]:not(button)';

export function restFocusIn(area: Element | null): void {
  // On a touch screen, a focused field would raise a second keyboard over the board's own.
  const field = matchMedia('(pointer: coarse)').matches ? '' : ', form input:not([type])';
  area?.querySelector<HTMLElement>(RESTING_PLACES + field)?.focus({ preventScroll: true });
}

/** When a new phase takes away the focused control, focus goes to where the new phase starts. */
export function useKeptFocus(phase: string | null): RefObject<HTMLDivElement> {
  const area = useRef<HTMLDivElement>(null);
  const lastPhase = useRef(phase);
  useLayoutEffect(() => {
    const hasMovedOn = lastPhase.current !== null && lastPhase.current !== phase;
    lastPhase.current = phase;
    if (hasMovedOn && document.activeElement === document.body) restFocusIn(area.current);
  }, [phase]);
  return area;
}
