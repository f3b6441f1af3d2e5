import { StateEffect, StateField, type Extension } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import type { Place } from '../../../python/protocol.ts';

export interface LineMark extends Place {
  /** A line that went wrong, one that may have, or the line that the stepper has reached. */
  readonly kind: 'fault' | 'suspect' | 'step';
}

const setMark = StateEffect.define<DecorationSet>();

const markField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.find((effect) => effect.is(setMark))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

// CodeMirror would scroll the page too, and carry the reader away from what they were reading.
const scrollEditorAlone = EditorView.scrollHandler.of((view, { head }, { y, yMargin }) => {
  if (y === 'nearest') return false;
  const { top, bottom } = view.lineBlockAt(head);
  const { scrollTop, clientHeight } = view.scrollDOM;
  const isInSight = top >= scrollTop && bottom + 2 * yMargin <= scrollTop + clientHeight;
  if (y === 'start') view.scrollDOM.scrollTop = top - yMargin;
  else if (!isInSight) view.scrollDOM.scrollTop = top - clientHeight / 2;
  return true;
});

export const MARKED_LINE: Extension = [markField, scrollEditorAlone];

/** Marks one line and brings it into sight, or with null clears the mark. */
export function markLine(view: EditorView, mark: LineMark | null): void {
  if (!mark) return view.dispatch({ effects: setMark.of(Decoration.none) });
  const { doc } = view.state;
  const { from, to } = doc.line(Math.max(1, Math.min(mark.line, doc.lines)));
  const decoration = Decoration.line({ class: `marked-${mark.kind}` }).range(from);
  view.dispatch({
    // So that the keyboard arrives at the line to mend.
    selection: mark.kind === 'fault' && !view.hasFocus ? { anchor: to } : undefined,
    effects: [
      setMark.of(Decoration.set(decoration)),
      EditorView.scrollIntoView(from, { y: 'center', yMargin: 12 }),
    ],
  });
}

/** Puts the cursor at the end of the first line that holds the text, and that line at the top. */
export function scrollToText(view: EditorView, text: string): void {
  const position = view.state.doc.toString().indexOf(text);
  if (position < 0) return;
  const line = view.state.doc.lineAt(position);
  view.dispatch({
    selection: { anchor: line.to },
    effects: EditorView.scrollIntoView(line.from, { y: 'start', yMargin: 38 }),
  });
}
