import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Figure } from '../../../charts/figure.ts';
import { TableHead } from '../TableHead.tsx';

type DrawChart = typeof import('./draw-chart.ts');

let loading: Promise<DrawChart> | undefined;

/** Chromium never asks twice for a module that failed, so a retry needs a new address. */
function importAfresh(error: unknown): Promise<DrawChart> {
  const [address] = /https?:\S+?\.js/.exec(String(error)) ?? [];
  if (!address) return import('./draw-chart.ts');
  return import(/* @vite-ignore */ `${address}?${Date.now()}`) as Promise<DrawChart>;
}

/** After a failure, calling again retries. */
function loadVega(): Promise<DrawChart> {
  loading = loading?.catch(importAfresh) ?? import('./draw-chart.ts');
  return loading;
}

// A longer cell may break, or one long word would push the last column off a phone.
const LONG_CELL = 10;

function FigureTable({ figure }: { figure: Omit<Figure, 'spec'> }): JSX.Element {
  return (
    <div class="scrolls" role="group" aria-label={figure.title} tabIndex={0}>
      <table>
        <TableHead headings={Object.values(figure.columns)} />
        <tbody>
          {figure.rows.map((row) => (
            <tr>
              {Object.keys(figure.columns).map((field) => (
                <td
                  style={`${row[field]}`.length > LONG_CELL ? 'overflow-wrap: anywhere' : undefined}
                >
                  {row[field]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface Props {
  figure: Figure;
  /** In pixels. The room is kept from the start, so nothing moves when Vega arrives. */
  height?: number;
  /** Starts with the table unfolded. */
  showsTable?: boolean;
  /** For a spec that a reader typed: told when Vega cannot draw it. The last drawing stays. */
  onRefused?: () => void;
}

export function Chart({ figure, height = 260, showsTable, onRefused }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const [hasFailed, setHasFailed] = useState(false);
  const [tries, setTries] = useState(0);
  const specJson = JSON.stringify(figure.spec);
  const { leastWidth = 0 } = figure;
  const isWide = width > 0 && leastWidth > width;
  const room = hasFailed ? 0 : height;
  const tryAgain = (): void => setTries((count) => count + 1);

  useEffect(() => {
    const observer = new ResizeObserver(() => setWidth(frame.current?.clientWidth ?? 0));
    if (frame.current) observer.observe(frame.current);
    addEventListener('online', tryAgain);
    return () => {
      observer.disconnect();
      removeEventListener('online', tryAgain);
    };
  }, []);

  useEffect(() => {
    const element = frame.current;
    if (!element || width === 0) return;
    let isWanted = true;
    const size = { width: Math.max(width, leastWidth), height };
    const drawing = loadVega()
      .then(async ({ drawChart }) => {
        const clearUp = await drawChart(element, specJson, size, () => isWanted).catch(
          (error: unknown) => {
            if (!onRefused) throw error;
            if (isWanted) onRefused();
          },
        );
        setHasFailed(false);
        return clearUp;
      })
      .catch(() => setHasFailed(true));
    return () => {
      isWanted = false;
      void drawing.then((clearUp) => clearUp?.());
    };
  }, [specJson, width, height, tries]);

  return (
    <figure class="chart stack">
      <figcaption>
        <b>{figure.title}</b> {figure.note && <p class="muted">{figure.note}</p>}
        {isWide && <p class="muted">Scroll the chart sideways to see all of it.</p>}
      </figcaption>
      {hasFailed && (
        <p class="notice bad row apart">
          The chart could not be loaded. Its numbers are below.
          <button class="button small" onClick={tryAgain}>
            Try again
          </button>
        </p>
      )}
      <div
        ref={frame}
        role="img"
        aria-label={`Chart: ${figure.title}`}
        tabIndex={isWide ? 0 : undefined}
        style={
          isWide
            ? { minHeight: room, overflow: 'auto hidden' }
            : { height: room, overflow: 'hidden' }
        }
      />
      <details open={hasFailed || showsTable}>
        <summary>The numbers</summary>
        <FigureTable figure={figure} />
      </details>
    </figure>
  );
}
