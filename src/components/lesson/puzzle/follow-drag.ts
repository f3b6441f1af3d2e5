import type { Piece } from '../../../assignments/puzzle.ts';

/** Less than this, in pixels, is a tap. */
const SLACK = 6;

/**
 * Follows a press on a piece's row until it is let go, and says which place among its
 * neighbours, and which depth, it has been dragged to.
 */
export function followDrag(
  press: PointerEvent,
  row: HTMLElement,
  { depth }: Piece,
  onDrag: (index: number, depth: number) => void,
): void {
  const step = row.querySelector('.grip')?.getBoundingClientRect().width ?? 0;
  const dragging = new AbortController();
  const options = { signal: dragging.signal };

  function follow({ pointerId, clientX, clientY }: PointerEvent): void {
    const across = clientX - press.clientX;
    if (pointerId !== press.pointerId) return;
    if (!row.matches('.dragged') && Math.hypot(across, clientY - press.clientY) < SLACK) return;
    row.classList.add('dragged');
    const above = [...(row.parentElement?.children ?? [])].filter((other) => {
      const { top, height } = other.getBoundingClientRect();
      return other !== row && top + height / 2 < clientY;
    });
    onDrag(above.length, depth + Math.round(across / step));
  }

  function letGo(): void {
    row.classList.remove('dragged');
    dragging.abort();
  }

  // On the window, because a row that moves in the page loses its capture of the pointer.
  addEventListener('pointermove', follow, options);
  addEventListener('pointerup', letGo, options);
  addEventListener('pointercancel', letGo, options);
}
