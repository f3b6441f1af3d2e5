import type { JSX } from 'preact';
import { count } from '../../../dialogue/wording.ts';
import {
  assignmentOf,
  blankSheet,
  sheetFor,
  withoutOpenSheet,
  withSheet,
  type Desk,
  type Marked,
  type Sheet,
} from '../../../marking/sheet.ts';
import type { Settings } from '../../../settings/settings.ts';

interface Props {
  desk: Desk;
  /** The assignments that need no files of the lecturer's. */
  offered: readonly Marked[];
  settings: Settings;
  onChange: (change: (desk: Desk) => Desk) => void;
}

interface Option {
  /** Missing for an assignment that has no sheet yet. */
  readonly id?: string;
  readonly label: string;
  readonly assignment: Marked;
}

const LONGEST_NAME = 60;

function describe(sheet: Sheet): string {
  const { name, marks } = sheet;
  const { title } = assignmentOf(sheet);
  const details = [
    ...(name.includes(title) ? [] : [title]),
    ...(marks.length > 0 ? [count(marks.length, 'student')] : []),
  ];
  return details.length > 0 ? `${name} (${details.join(', ')})` : name;
}

/** Every sheet that is kept, and a blank one for each assignment that has none. */
export function SheetList({ desk, offered, settings, onChange }: Props): JSX.Element {
  const { open } = desk;
  const { sheets } = withSheet(desk, open);
  const optionFor = (sheet: Sheet): Option => ({
    id: sheet.id,
    label: describe(sheet),
    assignment: assignmentOf(sheet),
  });
  const options = [
    ...offered.flatMap((assignment) => {
      const kept = sheets.filter((sheet) => sheet.assignment === assignment.id);
      return kept.length > 0 ? kept.map(optionFor) : { label: assignment.title, assignment };
    }),
    ...sheets.filter((sheet) => !offered.some(({ id }) => id === sheet.assignment)).map(optionFor),
  ] as Option[];

  function choose(index: number): void {
    const { id, assignment } = options[index] ?? optionFor(open);
    onChange((now) => ({
      ...now,
      open: now.sheets.find((each) => each.id === id) ?? sheetFor(now.sheets, assignment, settings),
    }));
  }

  function rename(): void {
    const name = prompt('The name of this sheet', open.name)?.trim().slice(0, LONGEST_NAME);
    if (name) onChange((now) => withSheet(now, { ...now.open, name }));
  }

  function add(): void {
    // The course may have gained a lesson since this sheet was made.
    const assignment = offered.find(({ id }) => id === open.assignment) ?? assignmentOf(open);
    onChange((now) => withSheet(now, blankSheet(assignment, settings, now.sheets)));
  }

  function remove(): void {
    const question = `Delete ${describe(open)}, with your points and comments? This cannot be undone.`;
    if ((open.marks.length === 0 && !open.spec?.own) || confirm(question))
      onChange((now) => withoutOpenSheet(now, settings));
  }

  return (
    <div class="row sheet-list">
      <label class="row">
        <b>Assignment</b>
        <select
          value={options.findIndex(({ id }) => id === open.id)}
          onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
        >
          {options.map(({ label }, index) => (
            <option value={index}>{label}</option>
          ))}
        </select>
      </label>
      {desk.sheets.includes(open) && (
        <>
          <button class="button small" onClick={rename}>
            Rename
          </button>
          {open.marks.length > 0 && (
            <button class="button small" onClick={add}>
              New sheet
            </button>
          )}
          <button class="button small" onClick={remove}>
            Delete the sheet
          </button>
        </>
      )}
    </div>
  );
}
