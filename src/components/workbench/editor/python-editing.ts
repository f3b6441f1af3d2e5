import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentService,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import { countColumn, Prec, type EditorState, type Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type DecorationSet,
} from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { MARKED_LINE } from './marked-line.ts';
import { OWN_NAMES } from './own-names.ts';

/** The colours of the lessons' listings. The rest of the editor's look is in editor.css. */
const CODE_COLOURS: Extension = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.keyword, color: 'var(--code-keyword)' },
    { tag: [tags.string, tags.escape], color: 'var(--code-string)' },
    { tag: [tags.number, tags.bool, tags.null], color: 'var(--code-number)' },
    {
      tag: [
        tags.function(tags.variableName),
        tags.function(tags.propertyName),
        tags.function(tags.definition(tags.variableName)),
      ],
      color: 'var(--code-function)',
    },
    { tag: tags.comment, color: 'var(--code-comment)', fontStyle: 'italic' },
  ]),
);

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
const HANGING_INDENT: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.compute(['doc'], indentsOf),
];

const BLOCK_OPENERS = 'def class if elif else for while with try except finally'.split(' ');
// Not `pass`: the skeleton uses it to mark the block where the next lines belong.
const BLOCK_LEAVERS = ['break', 'continue', 'return'];

/** A line's words and signs, with each string whole and no comment. */
function tokensOf(line: string): string[] {
  const tokens: string[] = [];
  pythonLanguage.parser.parse(line).iterate({
    enter({ name, from, to, node }) {
      if (node.firstChild && !name.endsWith('String')) return true;
      if (name !== 'Comment' && from < to) tokens.push(line.slice(from, to));
      return false;
    },
  });
  return tokens;
}

/**
 * Where Enter starts the next line. CodeMirror's own rule reads a parse of half-written code, so it
 * can miss a new block, and it stays in a block after `continue`, where no line would ever run.
 */
const BLOCK_INDENT = indentService.of((context, position) => {
  if (context.simulatedBreak !== position) return undefined;
  const tokens = tokensOf(context.lineAt(position, -1).text.trim());
  const [first = ''] = tokens;
  const countOf = (signs: string): number => tokens.filter((each) => signs.includes(each)).length;
  const column = context.lineIndent(position, -1);
  if (countOf('([{') > countOf(')]}')) return undefined;
  if (BLOCK_OPENERS.includes(first) && tokens.at(-1) === ':') return column + context.unit;
  const isLeaving = BLOCK_LEAVERS.includes(first) && context.textAfterPos(position).trim() === '';
  return isLeaving ? Math.max(0, column - context.unit) : undefined;
});

// Given a time in place of `true`, CodeMirror also ends the mode at the first other key.
const UNTIL_ANOTHER_KEY = 24 * 60 * 60 * 1000;

function letTabLeave(view: EditorView): boolean {
  view.setTabFocusMode(UNTIL_ANOTHER_KEY);
  return false;
}

/** Tab indents while you are editing. It moves on after Escape, or if you are only passing through. */
const TAB_KEY: Extension = [
  Prec.high(keymap.of([{ key: 'Escape', run: letTabLeave }, indentWithTab])),
  EditorView.domEventHandlers({
    focus: (_, view) => letTabLeave(view),
    mouseup: (_, view) => view.setTabFocusMode(false),
  }),
];

// CodeMirror already asks a phone not to correct or capitalise, but some keyboards curl regardless.
const straightQuotes = EditorView.inputHandler.of((view, from, to, text) => {
  if (!/^[‘’“”]$/.test(text)) return false;
  const insert = '‘’'.includes(text) ? "'" : '"';
  view.dispatch({
    changes: { from, to, insert },
    selection: { anchor: from + 1 },
    userEvent: 'input.type',
  });
  return true;
});

export const PYTHON_EDITING: Extension = [
  pythonLanguage,
  CODE_COLOURS,
  lineNumbers(),
  highlightSpecialChars(),
  HANGING_INDENT,
  MARKED_LINE,
  history(),
  indentUnit.of('    '),
  BLOCK_INDENT,
  indentOnInput(),
  bracketMatching(),
  straightQuotes,
  OWN_NAMES,
  TAB_KEY,
  keymap.of([...defaultKeymap, ...historyKeymap]),
];
