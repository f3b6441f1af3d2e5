import { indentLess, indentMore, undo } from '@codemirror/commands';
import type { Command, EditorView } from '@codemirror/view';
import type { JSX, RefObject } from 'preact';

interface Key {
  readonly name: string;
  readonly sign: string;
  readonly command: Command;
}

/** What a touch keyboard has no key for. */
export const COMMAND_KEYS: Key[] = [
  { name: 'Undo', sign: 'Undo', command: undo },
  { name: 'Unindent', sign: '⇤', command: indentLess },
  { name: 'Indent', sign: '⇥', command: indentMore },
];

/** What a touch keyboard keeps on its second and third pages. */
export const SIGN_KEYS: Key[] = Object.entries({
  ':': 'Colon',
  '(': 'Open round bracket',
  ')': 'Close round bracket',
  '[': 'Open square bracket',
  ']': 'Close square bracket',
  "'": 'Quote',
  _: 'Underscore',
  '=': 'Equals',
}).map(([sign, name]) => ({
  name,
  sign,
  command(view) {
    // As typing, so that `else:` finds its indent and Undo takes it back with the word.
    view.dispatch(view.state.replaceSelection(sign), {
      userEvent: 'input.type',
      scrollIntoView: true,
    });
    return true;
  },
}));

export function TouchKeys(props: {
  keys: Key[];
  editor: RefObject<EditorView | undefined>;
}): JSX.Element {
  function press({ command }: Key): void {
    const view = props.editor.current;
    if (!view) return;
    command(view);
    view.focus();
  }

  return (
    <span class="touch-keys" translate={false}>
      {props.keys.map((key) => (
        <button
          aria-label={key.name}
          class="button small"
          // Focus stays in the editor, so the keyboard stays up.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => press(key)}
        >
          {key.sign}
        </button>
      ))}
    </span>
  );
}
