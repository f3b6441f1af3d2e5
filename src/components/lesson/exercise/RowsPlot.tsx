import type { JSX } from 'preact';
import { rowsFigure } from '../../../charts/match-figure.ts';
import type { CallResult } from '../../../python/protocol.ts';
import { Chart } from '../../common/chart/Chart.tsx';
import { CodeText } from '../../common/CodeText.tsx';
import { readRows } from './read-rows.ts';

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
