import { countColumn, type EditorState, type Extension } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';

const OVERHANG = 2;
/** In columns. Any deeper, and a phone would have no room left for the text. */
const DEEPEST = 18;

function indentsOf({ doc, tabSize }: EditorState): DecorationSet {
  const indents = Array.from({ length: doc.lines }, (_, index) => {
    const { from, text } = doc.line(index + 1);
    const columns = countColumn(text, tabSize, text.length - text.trimStart().length);
    const style = `--hang: ${Math.min(columns + OVERHANG, DEEPEST)}ch`;
    return Decoration.line({ attributes: { style } }).range(from);
  });
  return Decoration.set(indents);
}

/** Wraps a long line under its own start, so the shape of the blocks survives a narrow screen. */
export const HANGING_INDENT: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(['doc'], indentsOf),
];
