import type { JSX } from 'preact';
import { withChosenFile, withOwner } from '../../../marking/add-files.ts';
import type { Mark } from '../../../marking/mark.ts';
import { folderOf } from '../../../marking/paths.ts';
import { withMark } from '../../../marking/sheet.ts';
import { byStudent, labelOf } from '../../../marking/submission.ts';
import { Dialog } from '../../common/Dialog.tsx';
import { LessonWork } from './LessonCells.tsx';
import { MarkForm } from './MarkForm.tsx';
import { MarkedProgram } from './MarkedProgram.tsx';
import { SameProgram } from './SameProgram.tsx';
import type { SheetProps } from './use-desk.ts';

interface Props extends SheetProps {
  index: number;
  mark: Mark;
  /** The rows as the sheet shows them. */
  order: readonly number[];
  /** The other rows that need a look, the next first. */
  looks: readonly number[];
  /** The rows with this same program. */
  group?: readonly Mark[];
  /** On a sheet of progress files, the lesson to show. */
  lesson?: string;
  onLesson: (slug: string) => void;
  onOpen: (index: number) => void;
  onClose: () => void;
}

/** Following a fault's link to its lesson must not stop the checking. */
function keepThisPage({ target }: MouseEvent): void {
  if (target instanceof Element) target.closest('a')?.setAttribute('target', '_blank');
}

/** In the editor, Escape frees the Tab key. */
function keepOpen(event: KeyboardEvent): void {
  const isInEditor = event.target instanceof Element && event.target.closest('.cm-editor');
  if (event.key === 'Escape' && isInEditor) event.preventDefault();
}

/** For a file that came by another way than the LMS, such as by email. */
function Whose({ sheet, index, mark, onOpen, onRework }: Props): JSX.Element {
  const others = [...sheet.marks.entries()]
    .filter(([at]) => at !== index)
    .sort(([, a], [, b]) => byStudent(a.submission, b.submission));

  function choose({ currentTarget: list }: { currentTarget: HTMLSelectElement }): void {
    const [owner, row] = others[list.selectedIndex - 2] ?? [];
    list.selectedIndex = 0;
    if (owner === undefined || !row) {
      const question = 'The student’s whole name, as it is in the gradebook';
      const name = prompt(question, mark.submission.student)?.trim();
      if (name) onRework((now) => withOwner(now, index, name));
    } else if (confirm(`Add this to the work of ${labelOf(row.submission)}, as their latest?`)) {
      onRework((now) => withOwner(now, index, owner));
      onOpen(owner > index ? owner - 1 : owner);
    }
  }

  return (
    <label class="row">
      Whose is it?
      <select onChange={choose}>
        <option>Choose a student</option>
        <option>Someone who is not on the sheet…</option>
        {others.map(([, { submission }]) => (
          <option>{labelOf(submission)}</option>
        ))}
      </select>
    </label>
  );
}

export function OpenMark(props: Props): JSX.Element {
  const { sheet, settings, index, mark, order, looks, onOpen, onClose, onChange, onRework } = props;
  const { submission } = mark;
  const { path, choices, notes, late } = submission;
  const edit = (change: (mark: Mark) => Mark): void =>
    onChange((now) => withMark(now, index, change));

  function choose(chosen: string): void {
    onRework((now) => withChosenFile(now, index, chosen));
  }

  function remove(): void {
    if (!confirm(`Take ${labelOf(submission)} off the sheet, with your points and comment?`))
      return;
    onClose();
    onRework((now) => ({ ...now, marks: now.marks.toSpliced(index, 1) }));
  }

  function step(label: string, by: number): JSX.Element {
    const other = order[order.indexOf(index) + by];
    return (
      <button
        class="button small"
        aria-label={`${label} student`}
        aria-disabled={other === undefined}
        onClick={() => other !== undefined && onOpen(other)}
      >
        {label}
      </button>
    );
  }

  const [nextLook] = looks;
  const shared = choices.every((choice) => choice.startsWith(folderOf(path)))
    ? folderOf(path).length
    : 0;
  return (
    <Dialog class="open-mark" labelledBy="open-student" onClose={onClose}>
      <div class="stack" onClick={keepThisPage} onKeyDown={keepOpen}>
        <header class="row apart">
          <h2 id="open-student" aria-live="polite">
            {labelOf(submission)} {late && <span class="late">late</span>}
          </h2>
          {choices.length > 1 ? (
            <label class="chosen-file muted">
              File to mark
              <select value={path} onChange={({ currentTarget }) => choose(currentTarget.value)}>
                {choices.map((choice) => (
                  <option value={choice}>{choice.slice(shared)}</option>
                ))}
              </select>
            </label>
          ) : (
            <p class="chosen-file muted">{path}</p>
          )}
          <div class="row">
            {step('Previous', -1)}
            {step('Next', 1)}
            <button class="button small" onClick={onClose}>
              Close
            </button>
          </div>
        </header>
        {(submission.lms === null || folderOf(path) === '') && <Whose {...props} />}
        <MarkForm
          key={index}
          mark={mark}
          scheme={sheet}
          looksLeft={looks.length}
          onEdit={edit}
          onDone={() => (nextLook === undefined ? onClose() : onOpen(nextLook))}
        />
        {notes.length > 0 && (
          <p class={submission.program ? 'muted' : 'notice'}>{notes.join(' ')}</p>
        )}
        {props.group && <SameProgram key={`same ${index}`} mark={mark} group={props.group} />}
        {sheet.spec?.lessons ? (
          submission.program && (
            <LessonWork
              key={`${index}:${path}`}
              mark={mark}
              lessons={sheet.spec.lessons}
              slug={props.lesson}
              settings={settings}
              onOpen={props.onLesson}
            />
          )
        ) : (
          <MarkedProgram
            key={`${index}:${path}`}
            mark={mark}
            sheet={sheet}
            settings={settings}
            onEdit={edit}
          />
        )}
        <p>
          <button class="button small" onClick={remove}>
            Take off the sheet
          </button>
        </p>
      </div>
    </Dialog>
  );
}
