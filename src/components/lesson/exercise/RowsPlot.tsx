import type { JSX } from 'preact';
import { rowsFigure } from '../../../charts/match-figure.ts';
import type { ScoreRow } from '../../../engine/score-rows.ts';
import type { CallResult, FunctionCall, Json } from '../../../python/protocol.ts';
import { Chart } from '../../common/chart/Chart.tsx';
import { CodeText } from '../../common/CodeText.tsx';
import { endingHeadline } from '../../workbench/terminal/endings.ts';

export const PLOT_CALL: FunctionCall = { code: 'rows_to_plot()' };

const MOST_ROWS = 200;
const EXAMPLE = "`{'round': 1, 'player': 'Player 1', 'score': 7}`";
const FIELDS = { round: 'number', player: 'string', score: 'number' } as const;

type ReadRows =
  | { readonly kind: 'rows'; readonly rows: readonly ScoreRow[] }
  /** Backticks mark code. */
  | { readonly kind: 'refused'; readonly message: string };

function describeBadRow(row: Json, number: number): string | null {
  if (row === null || typeof row !== 'object' || Array.isArray(row)) {
    return `Row ${number} is not a dict. Each row looks like ${EXAMPLE}.`;
  }
  for (const [key, type] of Object.entries(FIELDS)) {
    if (!(key in row))
      return `Row ${number} has no \`'${key}'\` key. Each row looks like ${EXAMPLE}.`;
    if (typeof row[key] !== type) return `In row ${number}, \`'${key}'\` must be a ${type}.`;
  }
  return null;
}

/** The rows that the student's function returned, or the first thing that is wrong with them. */
export function readRows({ value, ending }: CallResult): ReadRows {
  const refuse = (why: string): ReadRows => ({
    kind: 'refused',
    message: `Nothing to plot yet. ${why}`,
  });
  const call = `\`${PLOT_CALL.code}\``;
  if (!value) return refuse(`${call} did not return. ${endingHeadline(ending)}`);
  const { json, type } = value;
  if (!Array.isArray(json)) {
    const found = type === 'NoneType' ? '`None`' : `a value of type \`${type}\``;
    return refuse(`${call} returned ${found}, and the chart needs a list of rows.`);
  }
  if (json.length === 0) return refuse(`${call} returned an empty list.`);
  if (json.length > MOST_ROWS) {
    return refuse(`There are ${json.length} rows, and the chart has room for ${MOST_ROWS}.`);
  }
  const problem = json.map((row, index) => describeBadRow(row, index + 1)).find(Boolean);
  if (problem) return refuse(problem);
  const rows = json as unknown as ScoreRow[];
  return { kind: 'rows', rows: rows.map(({ round, player, score }) => ({ round, player, score })) };
}

export function describePlot([result]: readonly CallResult[]): string {
  if (!result) return '';
  const read = readRows(result);
  return read.kind === 'rows' ? `The chart shows your ${read.rows.length} rows.` : read.message;
}

/** The chart of the student's own rows. */
export function RowsPlot({ result }: { result: CallResult }): JSX.Element {
  const read = readRows(result);
  if (read.kind === 'rows') return <Chart figure={rowsFigure(read.rows)} height={190} />;
  return (
    <p class="notice">
      <CodeText text={read.message} />
    </p>
  );
}
