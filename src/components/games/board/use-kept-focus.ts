import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const CONTROLS = 'h2[tabindex], input:checked, input:not([type]), button:not([tabindex="-1"])';

/** When a new phase takes away the focused control, focus goes to the first one of the new phase. */
export function useKeptFocus(
  phase: string | null,
  when: 'if-lost' | 'always' = 'if-lost',
): RefObject<HTMLDivElement> {
  const area = useRef<HTMLDivElement>(null);
  const lastPhase = useRef(phase);
  useLayoutEffect(() => {
    const hasMovedOn = lastPhase.current !== null && lastPhase.current !== phase;
    lastPhase.current = phase;
    if (!hasMovedOn || (when === 'if-lost' && document.activeElement !== document.body)) return;
    area.current?.querySelector<HTMLElement>(CONTROLS)?.focus({ preventScroll: true });
  }, [phase]);
  return area;
}
