import type { JSX } from 'preact';
import { hasSkeleton } from '../../../checker/assignment.ts';
import { MOST_POINTS } from '../../../checker/assignment.ts';
import { totalOf } from '../../../marking/points.ts';
import { assignmentOf, withPlayOnly } from '../../../marking/sheet.ts';
import { PointsField } from './PointsField.tsx';
import type { SheetProps } from './use-desk.ts';

/** How the programs are judged, and what each check is worth. */
export function SchemeChoices({ sheet, onChange, onRework }: SheetProps): JSX.Element {
  const assignment = assignmentOf(sheet);
  const { checks } = assignment;

  const weigh = (id: string) => (weight: number | null) =>
    onChange((now) => ({ ...now, weights: { ...now.weights, [id]: weight ?? 1 } }));

  return (
    <>
      {hasSkeleton(assignment) && (
        <label class="switch">
          <input
            type="checkbox"
            checked={sheet.playOnly}
            onChange={({ currentTarget: { checked } }) =>
              onRework((now) => withPlayOnly(now, checked))
            }
          />
          <span>
            Judge by play only <span class="muted">(do not ask for the skeleton’s functions)</span>
          </span>
        </label>
      )}
      <details>
        <summary>Points for each check: {totalOf(sheet.weights)} in all</summary>
        <div class="weights">
          {checks.map(({ id, label }) => (
            <label key={id}>
              <PointsField
                value={sheet.weights[id] ?? 1}
                most={MOST_POINTS}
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
