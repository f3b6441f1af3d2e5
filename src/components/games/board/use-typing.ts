import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isLetter, lengthOf } from '../../../engine/letters.ts';
import { forgiveSlips } from './slips.ts';

/** Where the focus may be for a typed character to reach a board. */
export type Typing = 'page' | 'board' | 'off';

const FIELDS = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]';

function isPlainCharacter(event: KeyboardEvent): boolean {
  // AltGr, which types letters such as ł, arrives as Ctrl with Alt.
  const isShortcut =
    (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  return !isShortcut && !event.repeat && event.key !== ' ' && lengthOf(event.key) === 1;
}

/** True when the player would see what a guess does. */
function isInSight(board: HTMLElement): boolean {
  return [...board.querySelectorAll('.word, .reply')].some((part) => {
    const { top, height } = part.getBoundingClientRect();
    return top + height / 2 > 0 && top + height / 2 < innerHeight;
  });
}

/** Passes on each typed character that no field or shortcut wants. Returns the board's ref. */
export function useTyping(
  typing: Typing = 'board',
  onType: (character: string) => void,
): RefObject<HTMLDivElement> {
  const board = useRef<HTMLDivElement>(null);

  function onKeyDown(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (!board.current || !isPlainCharacter(event) || target.closest(FIELDS)) return;
    if (typing === 'board' && !board.current.contains(target)) return;
    if (!isInSight(board.current)) return;
    if (isLetter(event.key) || board.current.querySelector('input')) event.preventDefault();
    onType(event.key);
  }

  // A layout effect, so that a quick second key never meets the state from before the first.
  useLayoutEffect(() => {
    forgiveSlips();
    if (typing === 'off') return;
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });
  return board;
}
