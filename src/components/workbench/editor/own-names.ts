import {
  acceptCompletion,
  autocompletion,
  closeCompletion,
  ifNotIn,
  moveCompletionSelection,
  type CompletionSource,
} from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import { Prec, type Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';

const SHORTEST_START = 2;

/** The names in the file that start like the one being typed. Python's hundreds would bury them. */
const ownNames: CompletionSource = (context) => {
  const typed = context.matchBefore(/[\p{L}\d_]+/u);
  if (!typed || typed.text.length < SHORTEST_START) return null;
  const { state } = context;
  const kind = state.sliceDoc(typed.from - 1, typed.from) === '.' ? 'PropertyName' : 'VariableName';
  const names = new Set<string>();
  syntaxTree(state).iterate({
    enter({ name, from, to }) {
      if (name === kind && from !== typed.from) names.add(state.sliceDoc(from, to));
    },
  });
  const longer = [...names].filter((name) => name.startsWith(typed.text) && name !== typed.text);
  return { from: typed.from, options: longer.map((label) => ({ label })) };
};

/** A tap or Tab takes a name. Enter always starts a line, so `word` never turns into `words`. */
export const OWN_NAMES: Extension = [
  autocompletion({
    override: [ifNotIn(['String', 'FormatString', 'Comment'], ownNames)],
    defaultKeymap: false,
    icons: false,
  }),
  Prec.highest(
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      // Not handled, so that the same Escape also lets Tab leave the editor.
      { key: 'Escape', run: (view) => (closeCompletion(view), false) },
      { key: 'ArrowUp', run: moveCompletionSelection(false) },
      { key: 'ArrowDown', run: moveCompletionSelection(true) },
    ]),
  ),
];
