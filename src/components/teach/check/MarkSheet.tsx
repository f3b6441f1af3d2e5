import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { count } from '../../../dialogue/wording.ts';
import { labelOfLesson, whereMostAreStuck } from '../../../marking/lessons-done.ts';
import { sharedByMost, type Given, type Mark } from '../../../marking/mark.ts';
import {
  checkersCredit,
  creditFor,
  earned,
  isOpenToBulk,
  mendedCredit,
  withGiven,
  type Weights,
} from '../../../marking/points.ts';
import { samePrograms } from '../../../marking/same-programs.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { CommonFaults, Filters } from './Filters.tsx';
import { MarkTable } from './MarkTable.tsx';
import { OpenMark } from './OpenMark.tsx';
import { SchemeChoices } from './SchemeChoices.tsx';
import type { SheetProps } from './use-desk.ts';
import { useOpenRow } from './use-open-row.ts';
import { GROUPS, rowsIn, WHOLE_SHEET, type Group } from './views.ts';

const ROWS_AT_FIRST = 150;

interface Shortcut {
  readonly label: (students: string) => string;
  /** Nothing for a row that it leaves alone. */
  readonly credit: (mark: Mark, weights: Weights) => Given | undefined;
}

const SHORTCUTS: Partial<Record<Group, Shortcut>> = {
  'Need a look': {
    label: (students) => `Give ${students} the points of the checks that passed`,
    credit: (mark, weights) =>
      checkersCredit(mark, weights) || earned(mark.report, weights) === 0
        ? undefined
        : creditFor(mark.report),
  },
  'Small changes': {
    label: (students) => `Give ${students} the points that the changes would earn`,
    credit: mendedCredit,
  },
};

/** The sheet may be long, and these come after it. */
function goTo(id: string): void {
  const section = document.getElementById(id);
  section?.querySelector('button')?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

/** What stands out about the class as a whole. */
function Findings({ sheet: { marks, spec } }: Pick<SheetProps, 'sheet'>): JSX.Element | null {
  const stuck = spec?.lessons && whereMostAreStuck(spec.lessons, marks);
  if (stuck) {
    const students = count(stuck.students, 'student');
    return (
      <p class="notice">{`The lesson where most are stuck: ${labelOfLesson(stuck.lesson)} (${students}).`}</p>
    );
  }
  const shared = !spec && sharedByMost(marks);
  if (!shared) return null;
  return (
    <p class="notice row apart">
      <span>
        <CodeText
          text={`${shared[1]} students have the same fault: ${shared[0]}. Your rules may differ from the built-in ones.`}
        />
      </span>
      <button class="button small" onClick={() => goTo('own-rules')}>
        Mark by your own rules
      </button>
    </p>
  );
}

export function MarkSheet(props: SheetProps & { children: ComponentChildren }): JSX.Element {
  const { sheet, models, onChange } = props;
  const { marks, weights } = sheet;
  const [view, setView] = useState(WHOLE_SHEET);
  const [limit, setLimit] = useState(ROWS_AT_FIRST);
  const { index, open, close } = useOpenRow();
  const [lesson, setLesson] = useState<string>();
  const same = useMemo(() => samePrograms(sheet, models), [marks]);
  const rows = rowsIn(sheet, same, view);
  // Held while a student is open, since giving points may move them or take them off the list.
  const order = useMemo(() => rows.map((row) => row.index), [index === null, marks.length]);
  const looks = rowsIn(sheet, same, WHOLE_SHEET).filter(
    (row) => row.index === index || GROUPS['Need a look'](row.mark, sheet),
  );
  const here = looks.findIndex((row) => row.index === index);
  const otherLooks = [...looks.slice(here + 1), ...looks.slice(0, Math.max(here, 0))].map(
    (row) => row.index,
  );

  // When a student closes, the focus goes back to their row.
  useEffect(() => {
    if (index === null) return;
    return () => queueMicrotask(() => document.getElementById(`row-${index}`)?.focus());
  }, [index]);

  const shortcut = SHORTCUTS[view.group];
  const given = new Map(
    rows.flatMap((row) => {
      const credit = isOpenToBulk(row.mark, sheet) && shortcut?.credit(row.mark, weights);
      return credit ? [[row.index, credit] as const] : [];
    }),
  );
  const offer = given.size > 0 && shortcut?.label(count(given.size, 'student'));
  function giveAll(): void {
    if (!confirm(`${offer}?`)) return;
    onChange((now) => ({
      ...now,
      marks: now.marks.map((mark, at) =>
        given.has(at) ? withGiven(mark, given.get(at), now) : mark,
      ),
    }));
  }

  function openAt(row: number, slug?: string): void {
    setLesson(slug);
    open(row);
  }

  const [firstLook] = otherLooks;
  return (
    <section class="card stack" aria-label="Mark sheet">
      <div class="row apart sheet-bar">
        <div class="stack sheet-progress">{props.children}</div>
        <div class="row">
          {firstLook !== undefined && (
            <button class="button primary" onClick={() => openAt(firstLook)}>
              Go through those who need a look
            </button>
          )}
          <button class="button" onClick={() => goTo('add-files')}>
            Add files
          </button>
          <button
            class={firstLook === undefined ? 'button primary' : 'button'}
            onClick={() => goTo('send-back')}
          >
            Send back
          </button>
        </div>
      </div>
      <Findings sheet={sheet} />
      <Filters sheet={sheet} same={same} view={view} onView={setView} />
      <div class="row sheet-folds">
        <SchemeChoices {...props} />
        <CommonFaults sheet={sheet} view={view} onView={setView} />
      </div>
      {rows.length < marks.length && (
        <p class="muted">
          {rows.length} of {count(marks.length, 'student')} shown.
        </p>
      )}
      {offer && (
        <p>
          <button class="button small" onClick={giveAll}>
            {offer}
          </button>
        </p>
      )}
      <MarkTable
        rows={rows.slice(0, limit)}
        sheet={sheet}
        view={view}
        same={same}
        onView={setView}
        onOpen={openAt}
      />
      <p class="muted">
        {sheet.spec?.lessons
          ? '✓ done, ✕ stuck here, · not reached. Each lesson is checked again from the code. Choose a cell to see the code and the advice.'
          : '✓ passes, ✕ fails, – could not be checked. Choose a name to read, play and mark the program.'}
      </p>
      {rows.length > limit && (
        <button class="button" onClick={() => setLimit(limit + ROWS_AT_FIRST)}>
          Show more students ({rows.length - limit} left)
        </button>
      )}
      {index !== null && marks[index] && (
        <OpenMark
          {...props}
          index={index}
          mark={marks[index]}
          order={order}
          looks={otherLooks}
          group={same.get(marks[index])}
          lesson={lesson}
          onLesson={setLesson}
          onOpen={openAt}
          onClose={close}
        />
      )}
    </section>
  );
}
