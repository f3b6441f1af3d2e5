import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Figure } from '../../../charts/figure.ts';
import { FigureTable } from './FigureTable.tsx';

interface Props {
  figure: Figure;
  /** In pixels. The room is kept from the start, so nothing moves when Vega arrives. */
  height?: number;
  /** Starts with the table unfolded. */
  showsTable?: boolean;
}

export function Chart({ figure, height = 260, showsTable }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [hasFailed, setHasFailed] = useState(false);
  const specJson = JSON.stringify(figure.spec);

  useEffect(() => {
    const observer = new ResizeObserver(() => setWidth(frame.current?.clientWidth ?? 0));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    const element = frame.current;
    if (!element || width === 0) return;
    let isWanted = true;
    const drawing = import('./draw-chart.ts')
      .then(({ drawChart }) => drawChart(element, specJson, () => isWanted))
      .catch(() => setHasFailed(true));
    return () => {
      isWanted = false;
      void drawing.then((clearUp) => clearUp?.());
    };
  }, [specJson, width, height]);

  return (
    <figure class="chart stack">
      <figcaption>
        <b>{figure.title}</b>
      </figcaption>
      {hasFailed && <p class="notice bad">The chart could not be loaded. Its numbers are below.</p>}
      <div
        ref={frame}
        role="img"
        aria-label={`Chart: ${figure.title}`}
        hidden={hasFailed}
        style={{ height, overflow: 'hidden' }}
      />
      <details open={hasFailed || showsTable}>
        <summary>The numbers</summary>
        <FigureTable figure={figure} />
      </details>
    </figure>
  );
}
