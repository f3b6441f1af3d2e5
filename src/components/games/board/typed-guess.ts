import { isLetter, lengthOf } from '../../../engine/letters.ts';

const FIELDS = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]';

/** Passes a typed character on, unless it belongs to a field, a button or a shortcut. */
export function takeTypedGuess(event: KeyboardEvent, onGuess: (typed: string) => void): void {
  const { key, target } = event;
  // AltGr, which types letters such as ł, arrives as Ctrl with Alt.
  const isShortcut =
    (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  if (isShortcut || event.repeat || key === ' ' || lengthOf(key) !== 1) return;
  if (target instanceof Element && target.closest(FIELDS)) return;
  if (isLetter(key)) event.preventDefault();
  event.stopPropagation();
  onGuess(key);
}
