import type { JSX } from 'preact';
import { panelFigure } from '../../../charts/panel-figure.ts';
import type { RunEvent } from '../../../python/protocol.ts';
import { panelsIn, startOfLastTurn } from '../../../python/transcript.ts';
import { Chart } from '../../common/chart/Chart.tsx';

const MOST_PANELS = 12;

/** The plots shown since the last typed line. On a desktop, earlier ones would have been closed. */
export function Plots({ events }: { events: readonly RunEvent[] }): JSX.Element | null {
  const panels = panelsIn(events.slice(startOfLastTurn(events)));
  if (panels.length === 0) return null;
  return (
    <div class="plots stack">
      {panels.slice(0, MOST_PANELS).map((panel) => (
        <Chart figure={panelFigure(panel)} height={220} />
      ))}
      {panels.length > MOST_PANELS && <p>Only the first {MOST_PANELS} plots are drawn.</p>}
      <p class="muted">
        A small stand-in for matplotlib drew this. On your own computer, the same code opens a
        window.
      </p>
    </div>
  );
}
