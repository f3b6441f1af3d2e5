// Underlines slips as the student types, and says one of them in a strip under the code.
import { forEachDiagnostic, linter, setDiagnosticsEffect, type Diagnostic } from '@codemirror/lint';
import { EditorState, StateField, type Extension } from '@codemirror/state';
import { EditorView, keymap, showPanel, type Panel } from '@codemirror/view';
import { render } from 'preact';
import { findSlips } from '../../../advice/slips/find-slips.ts';
import { describeSlip, type Slip } from '../../../advice/slips/slip.ts';
import { describePlace } from '../../../python/place.ts';
import { programOf } from '../../../python/program.ts';
import { CodeText } from '../../common/CodeText.tsx';

const PAUSE_MS = 700;
/** What the line next to them may be about to put right. */
const UNFINISHED: Slip['kind'][] = ['empty-block', 'not-indented', 'open-bracket'];

/** The number of the line that was last typed on, until the cursor leaves it. */
const typedLine = StateField.define<number | null>({
  create: () => null,
  update(typed, { newDoc, newSelection, docChanged, selection }) {
    const { number } = newDoc.lineAt(newSelection.main.head);
    if (docChanged) return selection ? number : null;
    return number === typed ? typed : null;
  },
});

function isBeingTyped({ kind, line }: Slip, { state, hasFocus }: EditorView): boolean {
  const typed = state.field(typedLine);
  if (typed === null || !hasFocus) return false;
  const { doc } = state;
  // Until a long string is closed, everything under it reads inside out.
  const opensString = doc.line(typed).text.split(/"""|'''/).length === 2;
  if (line === typed || (opensString && line > typed)) return true;
  const between = state.sliceDoc(
    doc.line(Math.min(line, typed)).to,
    doc.line(Math.max(line, typed)).from,
  );
  return UNFINISHED.includes(kind) && between.trim() === '';
}

function findMarks(view: EditorView): Diagnostic[] {
  const { doc } = view.state;
  const slips = findSlips(doc.toString()).filter((slip) => !isBeingTyped(slip, view));
  return slips.map((slip) => {
    const { from } = doc.line(slip.line);
    const message = describeSlip(slip);
    return {
      from: from + slip.from,
      to: from + slip.to,
      severity: 'warning',
      message,
      renderMessage() {
        const element = document.createElement('span');
        render(<CodeText text={message} />, element);
        return element;
      },
    };
  });
}

function marksIn(state: EditorState): Diagnostic[] {
  const marks: Diagnostic[] = [];
  forEachDiagnostic(state, (mark, from, to) => marks.push({ ...mark, from, to }));
  return marks;
}

/** A line loses its marks at the first key, without waiting for the pause. */
const unmarkEditedLines = EditorState.transactionExtender.of(({ startState, changes }) => {
  const marks = marksIn(startState);
  const kept = marks.filter(({ from }) => {
    const line = startState.doc.lineAt(from);
    return !changes.touchesRange(line.from, line.to);
  });
  if (kept.length === marks.length) return null;
  const moved = kept.map((mark) => ({
    ...mark,
    from: changes.mapPos(mark.from),
    to: changes.mapPos(mark.to),
  }));
  return { effects: setDiagnosticsEffect.of(moved) };
});

/** The mark at the cursor, or else one on its line, or else the first. */
function shownMark(marks: Diagnostic[], { doc, selection }: EditorState): Diagnostic | undefined {
  const { head } = selection.main;
  const onLine = marks.filter(({ from }) => doc.lineAt(from).from === doc.lineAt(head).from);
  return onLine.findLast(({ from }) => from <= head) ?? onLine[0] ?? marks[0];
}

function showNextMark(view: EditorView): boolean {
  const marks = marksIn(view.state);
  const shown = shownMark(marks, view.state);
  if (!shown) return false;
  const { from } = marks.find((mark) => mark.from > shown.from) ?? marks[0] ?? shown;
  view.dispatch({
    selection: { anchor: from },
    effects: EditorView.scrollIntoView(from, { y: 'center' }),
  });
  return true;
}

/** A tooltip needs a mouse. This can be read with a keyboard, a finger or a screen reader. */
function slipStrip(view: EditorView, file: string): Panel {
  const dom = document.createElement('div');
  function draw(): void {
    const { state } = view;
    const marks = marksIn(state);
    const mark = shownMark(marks, state);
    const place = mark && { file, line: state.doc.lineAt(mark.from).number };
    render(
      <div class={mark && 'slip-strip'}>
        <p aria-live="polite">
          {place && (
            <>
              <b>Hint for {describePlace(programOf(file, state.doc.toString()), place)}:</b>{' '}
              <CodeText text={mark.message} />
            </>
          )}
        </p>
        {mark && marks.length > 1 && (
          <button class="button small" aria-keyshortcuts="F8" onClick={() => showNextMark(view)}>
            Next<span class="visually-hidden"> hint</span>{' '}
            <span class="muted">
              {marks.indexOf(mark) + 1} of {marks.length}
            </span>
          </button>
        )}
      </div>,
      dom,
    );
  }
  draw();
  return { dom, update: draw };
}

export function slipMarks(file: string): Extension {
  if (!/\.(py|ipynb)$/i.test(file)) return [];
  return [
    typedLine,
    unmarkEditedLines,
    linter(findMarks, {
      delay: PAUSE_MS,
      needsRefresh: ({ focusChanged, startState, state }) =>
        focusChanged || startState.field(typedLine) !== state.field(typedLine),
    }),
    showPanel.of((view) => slipStrip(view, file)),
    keymap.of([{ key: 'F8', run: showNextMark }]),
  ];
}
