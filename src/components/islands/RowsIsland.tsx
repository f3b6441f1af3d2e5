import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rowsFigure } from '../../charts/match-figure.ts';
import { askForNumberIn } from '../../dialogue/reveal-wording.ts';
import { MOST_ROUNDS, PLAYERS } from '../../engine/match.ts';
import { readNumber } from '../../engine/numbers.ts';
import { scoreRows } from '../../engine/score-rows.ts';
import { Chart } from '../common/chart/Chart.tsx';

const SCORES = { min: 0, max: 99 };

/** JSON with each row, and each channel, on a line of its own. */
function compactJson(spec: unknown): string {
  return JSON.stringify(spec, null, 2).replaceAll(/\{[^{}]*\}/g, (flat) =>
    flat.replaceAll(/\s+/g, ' '),
  );
}

export function RowsIsland(): JSX.Element {
  const [typed, setTyped] = useState(['7', '11', '9', '5']);
  const answers = typed.map((text) => readNumber(text, SCORES));
  const rows = scoreRows(
    answers.map((answer) => (answer.outcome === 'accepted' ? answer.value : 0)),
  );
  const isBad = (index: number): boolean => answers[index]?.outcome !== 'accepted';
  const figure = rowsFigure(rows.filter((_, index) => !isBad(index)));
  const isFull = typed.length === MOST_ROUNDS * PLAYERS.length;

  return (
    <div class="stack">
      <div class="columns">
        <div class="stack">
          <table>
            <thead>
              <tr>
                {Object.keys(figure.columns).map((field) => (
                  <th scope="col">{field}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ round, player }, index) => (
                <tr>
                  <td>{round}</td>
                  <td>{player}</td>
                  <td>
                    <input
                      aria-label={`Round ${round}, ${player}`}
                      aria-invalid={isBad(index)}
                      inputMode="numeric"
                      size={3}
                      value={typed[index]}
                      onInput={(event) => setTyped(typed.with(index, event.currentTarget.value))}
                    />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <div class="row">
            <button
              class="button"
              aria-disabled={isFull}
              onClick={() => isFull || setTyped([...typed, '10'])}
            >
              Add a row
            </button>
            <button
              class="button"
              aria-disabled={typed.length === 1}
              onClick={() => typed.length === 1 || setTyped(typed.slice(0, -1))}
            >
              Remove a row
            </button>
          </div>
          <div role="status">
            {figure.rows.length < rows.length && (
              <p class="notice bad">{askForNumberIn(SCORES)} That row is left out until you do.</p>
            )}
          </div>
        </div>
        <Chart figure={figure} height={240} />
      </div>
      <b>The chart’s whole spec</b>
      <pre tabIndex={0}>{compactJson(figure.spec)}</pre>
    </div>
  );
}
