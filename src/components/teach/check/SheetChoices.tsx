import type { JSX } from 'preact';
import { ASSIGNMENTS } from '../../../assignments/assignments.ts';
import { hasSkeleton } from '../../../checker/assignment.ts';
import { MOST_WEIGHT, totalOf } from '../../../marking/points.ts';
import { assignmentOf, unmarked, withAssignment } from '../../../marking/sheet.ts';
import { PointsField } from './PointsField.tsx';
import type { SheetProps } from './sheet-props.ts';

/** The game, how it is judged, and what each check is worth. */
export function SheetChoices({ sheet, settings, onChange, onRework }: SheetProps): JSX.Element {
  const assignment = assignmentOf(sheet);
  const { checks } = assignment;

  function choose(index: number): void {
    onRework((now) => withAssignment(now, ASSIGNMENTS[index] ?? ASSIGNMENTS[0], settings));
  }

  function setPlayOnly(playOnly: boolean): void {
    onRework((now) => ({ ...now, playOnly, marks: now.marks.map(unmarked) }));
  }

  const weigh = (id: string) => (weight: number | null) =>
    onChange((now) => ({ ...now, weights: { ...now.weights, [id]: weight ?? 1 } }));

  return (
    <>
      <div class="row sheet-choices">
        <label class="row">
          <b>Game</b>
          <select
            value={sheet.assignment}
            onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
          >
            {ASSIGNMENTS.map(({ id, title }) => (
              <option value={id}>{title}</option>
            ))}
          </select>
        </label>
        {hasSkeleton(assignment) && (
          <label class="switch">
            <input
              type="checkbox"
              checked={sheet.playOnly}
              onChange={({ currentTarget }) => setPlayOnly(currentTarget.checked)}
            />
            <span>
              Judge by play only{' '}
              <span class="muted">(do not ask for the skeleton’s functions)</span>
            </span>
          </label>
        )}
      </div>
      <details>
        <summary>Points for each check: {totalOf(sheet.weights)} in all</summary>
        <div class="weights">
          {checks.map(({ id, label }) => (
            <label key={id}>
              <PointsField
                value={sheet.weights[id] ?? 1}
                most={MOST_WEIGHT}
                onChange={weigh(id)}
                onUndo={weigh(id)}
              />
              <span>{label}</span>
            </label>
          ))}
        </div>
      </details>
    </>
  );
}
