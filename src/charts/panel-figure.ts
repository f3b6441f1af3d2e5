// Draws what a student's program gave to the stand-in for matplotlib.
import { readBars, type Axis, type Panel, type Series } from '../python/plot.ts';
import { SERIES_COLOURS, type Figure } from './figure.ts';

const SHORT_COLOURS = ['blue', 'green', 'red', 'cyan', 'magenta', 'yellow', 'white'];

/** Only a name or a hex code gets through, since a fill can also be an address. */
function colourOf(named: string, seriesIndex: number): string {
  const name = named.replace(/^tab:/, '').replace(/^k$/, 'black');
  const colour = SHORT_COLOURS.find((short) => short[0] === name) ?? name;
  if (/^([a-z]{3,}|#[\da-f]{3,8})$/i.test(colour)) return colour;
  return SERIES_COLOURS[seriesIndex % SERIES_COLOURS.length] ?? '';
}

function nameOf({ label }: Series, index: number): string {
  return label || `Series ${index + 1}`;
}

function tickAt({ ticks }: Axis, at: number): string {
  const [nearest] = ticks.toSorted((a, b) => Math.abs(a.at - at) - Math.abs(b.at - at));
  return nearest && Math.abs(nearest.at - at) <= 0.5 ? nearest.label : `${+at.toFixed(2)}`;
}

function channel(field: 'x' | 'y', { label, ticks }: Axis, holdsValues: boolean): object {
  // The labels are in a parameter, so that a program's text is never part of an expression.
  const ownTicks = ticks.length > 0 && {
    values: ticks.map(({ at }) => at),
    labelExpr: `${field}Ticks.labels[indexof(${field}Ticks.places, datum.value)]`,
  };
  return {
    field,
    type: 'quantitative',
    title: label || null,
    scale: holdsValues ? {} : { zero: false, nice: false, padding: 8 },
    axis: { grid: holdsValues, labelFlush: false, labelOverlap: true, ...ownTicks },
  } as const;
}

export function panelFigure(panel: Panel): Figure {
  const isHorizontal = panel.series.some((series) => series.isHorizontal);
  const [along, up] = isHorizontal ? [panel.y, panel.x] : [panel.x, panel.y];
  const values = panel.series.flatMap((series, index) =>
    series.bars.map(({ x, y, width, height, colour }) => ({
      ...{ x, y, x2: x + width, y2: y + height },
      series: nameOf(series, index),
      colour: colourOf(colour, index),
    })),
  );
  const inLegend = panel.hasLegend ? panel.series.filter(({ label }) => label !== '') : [];
  const key = [...new Set(inLegend.map(({ label }) => label))];
  const keyColours = key.map((name) => values.find(({ series }) => series === name)?.colour ?? '');
  const box = {
    x: channel('x', panel.x, isHorizontal),
    x2: { field: 'x2' },
    y: channel('y', panel.y, !isHorizontal),
    y2: { field: 'y2' },
  };
  return {
    title: panel.title || 'Your plot',
    columns: { series: 'Series', place: along.label || 'Place', value: up.label || 'Value' },
    rows: panel.series.flatMap((series, index) =>
      readBars(series).map(({ at, value }) => ({
        series: nameOf(series, index),
        place: tickAt(along, at),
        value,
      })),
    ),
    spec: {
      data: { values },
      params: (['x', 'y'] as const).map((field) => ({
        name: `${field}Ticks`,
        value: {
          places: panel[field].ticks.map(({ at }) => at),
          labels: panel[field].ticks.map(({ label }) => label),
        },
      })),
      mark: { type: 'rect', stroke: 'var(--edge)', strokeWidth: 0.5 },
      encoding: {
        ...box,
        // Each bar has its own colour. The scale is there for the legend.
        color: {
          condition: { test: 'true', value: { expr: 'datum.colour' } },
          field: 'series',
          scale: { domain: key, range: keyColours },
          ...(key.length === 0 && { legend: null }),
        },
      },
    },
  };
}
