import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { count } from '../../../dialogue/wording.ts';
import type { Mark } from '../../../marking/mark.ts';
import {
  earned,
  mendedPoints,
  pointsOf,
  withPoints,
  type Weights,
} from '../../../marking/points.ts';
import { CommonFaults, Filters } from './Filters.tsx';
import { MarkTable } from './MarkTable.tsx';
import { OpenMark } from './OpenMark.tsx';
import type { SheetProps } from './sheet-props.ts';
import { useOpenRow } from './use-open-row.ts';
import { GROUPS, rowsIn, WHOLE_SHEET, type Group } from './views.ts';

const ROWS_AT_FIRST = 150;

interface Shortcut {
  readonly label: (students: string) => string;
  /** Null for a row that it leaves alone. */
  readonly points: (mark: Mark, weights: Weights) => number | null;
}

const SHORTCUTS: Partial<Record<Group, Shortcut>> = {
  'Need a look': {
    label: (students) => `Give ${students} the points of the checks that passed`,
    points: (mark, weights) =>
      (mark.override === undefined &&
        pointsOf(mark, weights) === null &&
        earned(mark.report, weights)) ||
      null,
  },
  'One small change': {
    label: (students) => `Give ${students} the points that the change would earn`,
    points: mendedPoints,
  },
};

export function MarkSheet(props: SheetProps): JSX.Element {
  const { sheet, onChange } = props;
  const { marks, weights } = sheet;
  const [view, setView] = useState(WHOLE_SHEET);
  const [limit, setLimit] = useState(ROWS_AT_FIRST);
  const { index, open, close } = useOpenRow();
  const rows = rowsIn(marks, weights, view);
  // Held while a student is open, since giving points may move them or take them off the list.
  const order = useMemo(() => rows.map((row) => row.index), [index === null]);
  const looks = rowsIn(marks, weights, WHOLE_SHEET).filter(
    (row) => row.index === index || GROUPS['Need a look'](row.mark, weights),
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
      const points = shortcut?.points(row.mark, weights) ?? null;
      return points === null ? [] : [[row.index, points] as const];
    }),
  );
  const offer = given.size > 0 && shortcut?.label(count(given.size, 'student'));
  function giveAll(): void {
    if (!confirm(`${offer}?`)) return;
    onChange((now) => ({
      ...now,
      marks: now.marks.map((mark, at) => (given.has(at) ? withPoints(mark, given.get(at)) : mark)),
    }));
  }

  const [firstLook] = otherLooks;
  return (
    <section class="card stack">
      <div class="row apart">
        <h2>Mark sheet</h2>
        {firstLook !== undefined && (
          <button class="button primary" onClick={() => open(firstLook)}>
            Go through those who need a look
          </button>
        )}
      </div>
      <CommonFaults sheet={sheet} view={view} onView={setView} />
      <Filters sheet={sheet} view={view} onView={setView} />
      <div class="row apart">
        <p class="muted">
          {rows.length} of {count(marks.length, 'student')} shown. ✓ passes, ✕ fails, – could not be
          checked. Choose a name to read, play and mark the program.
        </p>
        {offer && (
          <button class="button small" onClick={giveAll}>
            {offer}
          </button>
        )}
      </div>
      <MarkTable
        rows={rows.slice(0, limit)}
        weights={weights}
        view={view}
        onView={setView}
        onOpen={open}
      />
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
          onOpen={open}
          onClose={close}
        />
      )}
    </section>
  );
}
