import { isolateHistory } from '@codemirror/commands';
import { Annotation, Prec, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { placeAsWritten } from '../../../python/place.ts';
import { programOf } from '../../../python/program.ts';
import { markLine, scrollToText, type LineMark } from './marked-line.ts';
import { PYTHON_EDITING } from './python-editing.ts';
import { COMMAND_KEYS, SIGN_KEYS, TouchKeys } from './TouchKeys.tsx';

/** Numbers a notebook's lines from the top of each cell, as its places are given. */
function cellLines(file: string): Extension {
  if (!/\.ipynb$/i.test(file)) return [];
  return lineNumbers({
    formatNumber(line, { doc }) {
      // CodeMirror asks about a line past the end, to learn how wide the numbers can be.
      if (line > doc.lines) return String(line);
      const program = programOf(file, doc.toString());
      const lineOf = (each: number): number => placeAsWritten(program, { file, line: each }).line;
      const isHeading = lineOf(line + 1) === 1;
      return isHeading ? '' : String(lineOf(line));
    },
  });
}

interface Props {
  fileName: string;
  source: string;
  onEdit: (source: string) => void;
  onRun: () => void;
  /** Text in the source to scroll to. */
  focus?: string;
  mark: LineMark | null;
  /** Takes the place of the file's name in the bar. */
  children?: ComponentChildren;
}

const fromProps = Annotation.define<true>();

export function Editor(props: Props): JSX.Element {
  const { fileName, source, focus, mark } = props;
  const frame = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>();
  const latest = useRef(props);
  latest.current = props;
  const helpId = useId();

  useLayoutEffect(() => {
    const run = (): boolean => {
      latest.current.onRun();
      return true;
    };
    const view = new EditorView({
      parent: frame.current ?? undefined,
      doc: source,
      extensions: [
        PYTHON_EDITING,
        placeholder(`Type or paste your ${fileName} here.`),
        cellLines(fileName),
        Prec.high(keymap.of([{ key: 'Mod-Enter', run }])),
        EditorView.contentAttributes.of({
          'aria-label': `Code of ${fileName}`,
          tabindex: '0',
          'aria-describedby': helpId,
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isTyped = docChanged && !transactions.some((each) => each.annotation(fromProps));
          if (isTyped) latest.current.onEdit(state.doc.toString());
        }),
      ],
    });
    editor.current = view;
    if (focus) scrollToText(view, focus);
    return () => view.destroy();
  }, [fileName]);

  // A layout effect, because a later one could run after the next key and undo it.
  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.eq(view.state.toText(source))) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: source },
      annotations: [fromProps.of(true), isolateHistory.of('full')],
    });
    scrollToText(view, focus ?? '');
  }, [source]);

  useLayoutEffect(() => {
    if (editor.current) markLine(editor.current, mark);
  }, [fileName, mark?.line, mark?.kind]);

  return (
    <div class="editor">
      <div class="workbench-bar">
        <b class="file-name">{props.children || fileName}</b>
        <span id={helpId} class="keyboard-help muted">
          <kbd>Tab</kbd> indents. To leave: <kbd>Esc</kbd>, then <kbd>Tab</kbd>.
        </span>
        <TouchKeys keys={COMMAND_KEYS} editor={editor} />
      </div>
      {/* Above the code, where a phone's keyboard cannot cover them. */}
      <TouchKeys keys={SIGN_KEYS} editor={editor} />
      <div ref={frame} class="editor-frame" />
    </div>
  );
}
