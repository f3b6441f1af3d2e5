import { isolateHistory } from '@codemirror/commands';
import { Annotation, Prec, type Extension } from '@codemirror/state';
import { EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { placeAsWritten } from '../../../python/place.ts';
import { programOf, sourceOf } from '../../../python/program.ts';
import type { Program } from '../../../python/protocol.ts';
import { markLine, scrollToText, type LineMark } from './marked-line.ts';
import { PYTHON_EDITING } from './python-editing.ts';
import { slipMarks } from './slip-marks.tsx';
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
  program: Program;
  onEdit: (source: string, file: string) => void;
  onRun: () => void;
  /** Text in the source to scroll to. */
  focus?: string;
  mark: LineMark | null;
}

const fromProps = Annotation.define<true>();

/** One of a program's files at a time. It turns to the file that a new mark is in. */
export function Editor(props: Props): JSX.Element {
  const { program, focus, mark } = props;
  const [chosen, choose] = useState(program.entry);
  const names = [...new Set([program.entry, ...Object.keys(program.files)])];
  const fileName = names.includes(chosen) ? chosen : program.entry;
  const source = sourceOf(program, fileName);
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
        slipMarks(fileName),
        Prec.high(keymap.of([{ key: 'Mod-Enter', run }])),
        EditorView.contentAttributes.of({
          'aria-label': `Code of ${fileName}`,
          tabindex: '0',
          'aria-describedby': helpId,
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const isTyped = docChanged && !transactions.some((each) => each.annotation(fromProps));
          if (isTyped) latest.current.onEdit(state.doc.toString(), fileName);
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
    if (mark) choose(mark.file);
  }, [mark?.file, mark?.line, mark?.kind]);

  useLayoutEffect(() => {
    if (editor.current) markLine(editor.current, mark?.file === fileName ? mark : null);
  }, [fileName, mark?.file, mark?.line, mark?.kind]);

  return (
    <div class="editor">
      <div class="workbench-bar">
        <b class="file-name" translate={false}>
          {names.length === 1 ? (
            fileName
          ) : (
            <select
              aria-label="File"
              value={fileName}
              onChange={(event) => choose(event.currentTarget.value)}
            >
              {names.map((name) => (
                <option value={name}>
                  {name === program.entry ? `${name} (runs first)` : name}
                </option>
              ))}
            </select>
          )}
        </b>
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
