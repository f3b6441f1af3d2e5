// Imported only on demand: Vega is ten times the size of a lesson.
import embed from 'vega-embed';
import type { TopLevelSpec } from 'vega-lite';
import { CHART_THEME } from '../../../charts/figure.ts';

/** Draws the spec to fill the frame. Resolves to the function that clears up after it. */
export async function drawChart(
  frame: HTMLElement,
  specJson: string,
  isWanted: () => boolean,
): Promise<() => void> {
  const size = { width: frame.clientWidth, height: frame.clientHeight };
  const spec = {
    ...JSON.parse(specJson),
    ...size,
    padding: 2,
    autosize: { type: 'fit', contains: 'padding' },
  } as TopLevelSpec;
  // Drawn off the page and then swapped in, so that a redraw never flickers or lands out of order.
  const drawing = document.createElement('div');
  const { finalize } = await embed(drawing, spec, {
    renderer: 'svg',
    actions: false,
    defaultStyle: false,
    config: CHART_THEME,
  });
  if (isWanted()) frame.replaceChildren(drawing);
  return finalize;
}
