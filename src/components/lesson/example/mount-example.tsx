import { EditorView } from '@codemirror/view';
import { render } from 'preact';
import { LiveExample } from './LiveExample.tsx';

/** Puts the working example in place of its text, and does what the click asked of it. */
export function mountExample(place: HTMLElement, click: MouseEvent): void {
  const name = place.dataset.asleep;
  // A second click can arrive while the first is still loading.
  if (name === undefined) return;
  delete place.dataset.asleep;
  const textOf = (selector: string): string => place.querySelector(selector)?.textContent ?? '';
  const example = { fileName: `${name}.py`, code: textOf('pre'), output: textOf('samp') };
  const focused = document.activeElement;
  // A reader who went on to something else while this loaded is left there.
  const isStillHere = place.contains(focused) || focused?.contains(place) === true;
  place.replaceChildren();
  render(<LiveExample {...example} />, place);

  const editor = EditorView.findFromDOM(place);
  editor?.dispatch({ selection: { anchor: example.code.length } });
  const action = (click.target as Element).closest('button')?.value;
  const button = place.querySelector<HTMLElement>(`button[value="${action}"]`);
  if (isStillHere) button?.focus({ preventScroll: true });
  if (isStillHere || action !== 'edit') button?.click();
  if (button || !isStillHere) return;

  const point = { x: click.pageX - scrollX, y: click.pageY - scrollY };
  editor?.dispatch({ selection: { anchor: editor.posAtCoords(point, false) } });
  editor?.focus();
}
