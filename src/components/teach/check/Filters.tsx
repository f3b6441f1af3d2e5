import type { JSX } from 'preact';
import { countFaults } from '../../../marking/mark.ts';
import type { Same } from '../../../marking/same-programs.ts';
import type { Sheet } from '../../../marking/sheet.ts';
import { CodeText } from '../../common/CodeText.tsx';
import { GROUPS, type Group, type View } from './views.ts';

interface Props {
  sheet: Sheet;
  view: View;
  onView: (view: View) => void;
}

const MOST_FAULTS = 8;

export function CommonFaults({ sheet, view, onView }: Props): JSX.Element | null {
  const faults = countFaults(sheet.marks).filter(
    ([title], rank) => rank < MOST_FAULTS || title === view.fault,
  );
  const most = faults[0]?.[1];
  if (!most) return null;
  return (
    <details>
      <summary>The commonest faults</summary>
      <div class="common-faults" role="group" aria-label="The commonest faults">
        {faults.map(([title, rows]) => (
          <button
            key={title}
            aria-pressed={title === view.fault}
            style={{ '--share': `${(100 * rows) / most}%` }}
            onClick={() =>
              onView({ ...view, group: 'Everyone', fault: title === view.fault ? null : title })
            }
          >
            <b>{rows}</b>{' '}
            <span>
              <CodeText text={title} />
            </span>
          </button>
        ))}
      </div>
    </details>
  );
}

export function Filters({ sheet, same, view, onView }: Props & { same: Same }): JSX.Element {
  const groups = (Object.keys(GROUPS) as Group[])
    .map((group) => ({
      group,
      size: sheet.marks.filter((mark) => GROUPS[group](mark, sheet, same)).length,
    }))
    .filter(({ group, size }) => size > 0 || group === view.group);
  return (
    <div class="row apart">
      <div class="row" role="group" aria-label="Show">
        {groups.map(({ group, size }) => (
          <button
            key={group}
            class="button small"
            aria-pressed={group === view.group && !view.fault}
            onClick={() => onView({ ...view, group, fault: null })}
          >
            {group} ({size})
          </button>
        ))}
      </div>
      <input
        type="search"
        aria-label="Find a name or an id"
        placeholder="Find a name or an id"
        value={view.search}
        onInput={({ currentTarget }) => onView({ ...view, search: currentTarget.value })}
      />
    </div>
  );
}
