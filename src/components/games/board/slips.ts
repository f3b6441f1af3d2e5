// A board's controls take each other's place, so the tail of one gesture can land on a control
// that the player has not seen. These listeners drop that tail. They never delay anything.

const GAME = '.board, .game';
const SAME_GESTURE_MS = 500;
const SAME_PLACE_PX = 30;

let lastClick: MouseEvent | null = null;
let lastKey: KeyboardEvent | null = null;
/** As in a console. */
let endsLettersWithEnter = false;

function within({ target }: Event, selector: string): Element | null {
  return target instanceof Element ? target.closest(selector) : null;
}

function isSoonAfter(event: Event, before: Event): boolean {
  return event.timeStamp - before.timeStamp < SAME_GESTURE_MS;
}

function isCharacter(event: KeyboardEvent): boolean {
  return /^\S$/u.test(event.key);
}

function isEmptyField({ target }: Event): boolean {
  return target instanceof HTMLInputElement && target.value === '';
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** The second half of a double click or tap, when what the first half pressed has gone. */
function isStrayClick(event: MouseEvent, before: MouseEvent): boolean {
  const pressed = within(before, 'button');
  return (
    pressed !== null &&
    (event.detail > 1 || isSoonAfter(event, before)) &&
    Math.hypot(event.x - before.x, event.y - before.y) < SAME_PLACE_PX &&
    !pressed.contains(document.elementFromPoint(before.x, before.y))
  );
}

function onMouse(event: MouseEvent): void {
  // A click that a key made.
  if (event.detail === 0) return;
  if (lastClick && isStrayClick(event, lastClick)) return drop(event);
  lastKey = null;
  if (event.type === 'click') lastClick = within(event, GAME) && event;
}

/** An Enter or a Space that belongs to the guess before it. */
function isStrayPress(event: KeyboardEvent, before: KeyboardEvent): boolean {
  if (event.repeat) return true;
  const endsLetter = isCharacter(before);
  const hasFocusMoved = before.target !== event.target;
  // A student's program may ask for an empty line after every letter.
  if (isEmptyField(event)) return endsLetter && isSoonAfter(event, before);
  if (!within(event, '.afterwards')) return endsLetter && !hasFocusMoved;
  // Here it would skip a result, but it is also how a quick typist moves on.
  if (endsLetter) return endsLettersWithEnter || isSoonAfter(event, before);
  return hasFocusMoved && before.key !== 'Tab' && isSoonAfter(event, before);
}

function onKey(event: KeyboardEvent): void {
  const before = lastKey;
  lastKey = event;
  if (!before) return;
  const isPress = event.key === 'Enter' || event.key === ' ';
  const isOnControl =
    (within(event, 'button, [type=radio]') || isEmptyField(event)) && within(event, GAME);
  if (isPress && isOnControl && isStrayPress(event, before)) drop(event);
  if (isCharacter(before)) endsLettersWithEnter = isPress;
}

/** Calling it again adds nothing. */
export function forgiveSlips(): void {
  addEventListener('mousedown', onMouse, true);
  addEventListener('click', onMouse, true);
  addEventListener('keydown', onKey, true);
}
