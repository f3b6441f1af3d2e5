import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { BLOCK_INDENT } from './block-indent.ts';
import { CODE_COLOURS } from './code-colours.ts';
import { HANGING_INDENT } from './hanging-indent.ts';
import { MARKED_LINE } from './marked-line.ts';
import { OWN_NAMES } from './own-names.ts';
import { TAB_KEY } from './tab-key.ts';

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
