import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Mark } from '../../../marking/mark.ts';
import { labelOf } from '../../../marking/submission.ts';
import { codeOf } from '../../../python/program.ts';

/** States the fact and shows the two programs. What it means is for the marker to say. */
export function SameProgram({ mark, group }: { mark: Mark; group: readonly Mark[] }): JSX.Element {
  const [chosen, setChosen] = useState(0);
  const others = group.filter((other) => other !== mark);
  return (
    <details>
      <summary>See the same program side by side</summary>
      <div class="stack">
        <p class="muted">
          These are equal apart from comments, layout and variable names. This changes no points,
          and is not in the feedback.
        </p>
        {others.length > 1 && (
          <label class="row">
            Beside
            <select onChange={({ currentTarget }) => setChosen(currentTarget.selectedIndex)}>
              {others.map(({ submission }) => (
                <option>{labelOf(submission)}</option>
              ))}
            </select>
          </label>
        )}
        <div class="columns side-by-side">
          {[mark, others[chosen] ?? mark].map(({ submission }) => (
            <div>
              <b>{labelOf(submission)}</b>
              <pre tabIndex={0}>{submission.program && codeOf(submission.program)}</pre>
            </div>
          ))}
        </div>
      </div>
    </details>
  );
}
