import { indentWithTab } from '@codemirror/commands';
import { Prec, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';

// Given a time in place of `true`, CodeMirror also ends the mode at the first other key.
const UNTIL_ANOTHER_KEY = 24 * 60 * 60 * 1000;

function letTabLeave(view: EditorView): boolean {
  view.setTabFocusMode(UNTIL_ANOTHER_KEY);
  return false;
}

/** Tab indents while you are editing. It moves on after Escape, or if you are only passing through. */
export const TAB_KEY: Extension = [
  Prec.high(keymap.of([{ key: 'Escape', run: letTabLeave }, indentWithTab])),
  EditorView.domEventHandlers({
    focus: (_, view) => letTabLeave(view),
    mouseup: (_, view) => view.setTabFocusMode(false),
  }),
];
