import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Figure } from '../../charts/figure.ts';
import { rowsFigure } from '../../charts/match-figure.ts';
import { compactJson, readTypedSpec } from '../../charts/typed-spec.ts';
import { askForNumberIn } from '../../dialogue/wording.ts';
import { MOST_ROUNDS, PLAYERS } from '../../engine/match.ts';
import { readNumber } from '../../engine/numbers.ts';
import { scoreRows } from '../../engine/score-rows.ts';
import { Chart } from '../common/chart/Chart.tsx';
import { PLAIN_TYPING } from '../common/plain-typing.ts';
import { TableHead } from '../common/TableHead.tsx';

interface Props {
  text: string;
  /** Why the text is not drawn. */
  problem: string | null;
  onInput: (text: string) => void;
  onReset: () => void;
}

function SpecEditor({ text, problem, onInput, onReset }: Props): JSX.Element {
  return (
    <div class="stack">
      <label class="field">
        <span>The spec, which you can edit</span>
        <textarea
          {...PLAIN_TYPING}
          class="spec"
          rows={14}
          maxLength={5000}
          value={text}
          aria-invalid={problem !== null}
          aria-describedby="spec-problem"
          onInput={(event) => onInput(event.currentTarget.value)}
        />
      </label>
      <div id="spec-problem" aria-live="polite">
        {problem && <p class="notice bad">{problem} The chart shows the last spec that worked.</p>}
      </div>
      <p>
        <button class="button small" onClick={onReset}>
          Reset the spec
        </button>
      </p>
    </div>
  );
}

const SCORES = { min: 0, max: 99 };

const FIRST_SPEC = compactJson({ ...rowsFigure([]).spec, data: undefined });
const NOT_DRAWN = 'Vega-Lite cannot draw this. Check the spelling of each name and type.';

export function RowsIsland(): JSX.Element {
  const [typed, setTyped] = useState(['7', '11', '9', '5']);
  const answers = typed.map((text) => readNumber(text, SCORES));
  const rows = scoreRows(
    answers.map((answer) => (answer.outcome === 'accepted' ? answer.value : 0)),
  );
  const isBad = (index: number): boolean => answers[index]?.outcome !== 'accepted';
  const figure = rowsFigure(rows.filter((_, index) => !isBad(index)));
  const isFull = typed.length === MOST_ROUNDS * PLAYERS.length;
  const [text, setText] = useState(FIRST_SPEC);
  const [drawn, setDrawn] = useState<object>(figure.spec);
  const [problem, setProblem] = useState<string | null>(null);
  const data = { values: figure.rows };

  function editSpec(edited: string): void {
    const read = readTypedSpec(edited, figure);
    setText(edited);
    setProblem(typeof read === 'string' ? read : null);
    // The text is part of the spec, so that every edit is drawn or refused afresh.
    if (typeof read !== 'string') setDrawn({ ...read, usermeta: { edited } });
  }

  return (
    <div class="stack">
      <div class="columns">
        <div class="stack">
          <table>
            <TableHead headings={Object.keys(figure.columns)} />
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
        <Chart
          figure={{ ...figure, spec: { ...drawn, data } as Figure['spec'] }}
          height={240}
          onRefused={() => setProblem(NOT_DRAWN)}
        />
      </div>
      <SpecEditor
        text={text}
        problem={problem}
        onInput={editSpec}
        onReset={() => editSpec(FIRST_SPEC)}
      />
      <b>The data that the table adds to it</b>
      <pre tabIndex={0}>"data": {compactJson(data)}</pre>
    </div>
  );
}
