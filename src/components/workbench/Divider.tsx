import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

interface Props {
  label: string;
  /** A vertical divider shares out the window's width, and a horizontal one its parent's height. */
  orientation: 'vertical' | 'horizontal';
  /** The CSS property that holds the percentage which lies right of it, or below it. */
  property: string;
}

const LEAST = 30;
const MOST = 70;
const STEPS: Record<string, number> = {
  ArrowLeft: 2,
  ArrowUp: 2,
  ArrowRight: -2,
  ArrowDown: -2,
  Home: -MOST,
  End: MOST,
};

/** The edge between two panes, which a drag or the arrow keys move. */
export function Divider({ label, orientation, property }: Props): JSX.Element {
  const [share, setShare] = useState<number>();
  const handle = useRef<HTMLDivElement>(null);
  const isVertical = orientation === 'vertical';
  const whole = (): HTMLElement => (!isVertical && handle.current?.parentElement) || document.body;

  useLayoutEffect(() => setShare(Number(getComputedStyle(whole()).getPropertyValue(property))), []);

  function move(wanted: number): void {
    const allowed = Math.min(MOST, Math.max(LEAST, wanted));
    whole().style.setProperty(property, String(allowed));
    setShare(allowed);
  }

  function drag({ pointerId, clientX, clientY }: PointerEvent): void {
    if (!handle.current?.hasPointerCapture(pointerId)) return;
    const { right, width, bottom, height } = whole().getBoundingClientRect();
    move(100 * (isVertical ? (right - clientX) / width : (bottom - clientY) / height));
  }

  function press(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || !share || event.altKey || event.metaKey) return;
    event.preventDefault();
    move(share + step);
  }

  return (
    <div
      ref={handle}
      class="divider"
      role="separator"
      tabIndex={0}
      aria-label={label}
      aria-orientation={orientation}
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={share && Math.round(share)}
      onPointerDown={({ pointerId }) => handle.current?.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onKeyDown={press}
    />
  );
}
