import type { Config, TopLevelSpec } from 'vega-lite';

type Cell = string | number;

/** A chart, with the same numbers as a table. */
export interface Figure {
  readonly title: string;
  /** Explains the chart's marks. */
  readonly note?: string;
  readonly spec: TopLevelSpec;
  /** In pixels. In less room, the chart scrolls sideways and opens at its end. */
  readonly leastWidth?: number;
  /** The table's headings, by field name. */
  readonly columns: Readonly<Record<string, string>>;
  readonly rows: readonly Readonly<Record<string, Cell>>[];
}

// Charts are SVG, so they can use the page's colours and follow light and dark with no redraw.
export const SERIES_COLOURS = ['var(--series-1)', 'var(--series-2)', 'var(--good)'];

const TEXT = {
  labelColor: 'var(--muted)',
  labelFontSize: 12,
  titleColor: 'var(--ink)',
  titleFontSize: 12,
};

export const CHART_THEME: Config = {
  background: 'transparent',
  font: 'system-ui, sans-serif',
  view: { stroke: null },
  mark: { color: SERIES_COLOURS[0] },
  text: { color: 'var(--ink)', fontSize: 12 },
  range: { category: SERIES_COLOURS },
  axis: {
    ...TEXT,
    gridColor: 'var(--line)',
    domainColor: 'var(--edge)',
    ticks: false,
    labelPadding: 6,
    titlePadding: 8,
  },
  axisQuantitative: { domain: false, tickCount: 5 },
  legend: { ...TEXT, orient: 'top', title: null },
};

/** A tooltip that shows every column of the table. */
export function tooltipFor(columns: Figure['columns']): { field: string; title: string }[] {
  return Object.entries(columns).map(([field, title]) => ({ field, title }));
}
