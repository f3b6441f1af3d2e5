// Imported only on demand: Vega is ten times the size of a lesson.
import type { Item, Loader, TooltipHandler, View } from 'vega';
import embed from 'vega-embed';
import type { TopLevelSpec } from 'vega-lite';
import { CHART_THEME } from '../../../charts/figure.ts';

const refuse = (): Promise<never> => Promise.reject(new Error('A chart loads nothing.'));
const NO_LOADING: Loader = { load: refuse, sanitize: refuse, http: refuse, file: refuse };

/** Vega shows a tooltip only under a pointer that hovers, which a finger never does. */
function showTooltipsOnTap(view: View): () => void {
  const show = (view as unknown as { tooltip: () => TooltipHandler }).tooltip();
  const tooltip = (): HTMLElement | null => document.querySelector('.vg-tooltip');
  const hide = (): void => {
    tooltip()?.style.removeProperty('visibility');
    tooltip()?.classList.remove('visible');
  };
  view.addEventListener('click', (event, item) => {
    const tapped = item as (Item & { tooltip?: unknown }) | null;
    if (
      !tapped?.tooltip ||
      (matchMedia('(hover: hover)').matches && (event as PointerEvent).pointerType === 'mouse')
    )
      return;
    show(null, event as MouseEvent, tapped, tapped.tooltip);
    // Vega would hide it again as the finger lifts.
    tooltip()?.style.setProperty('visibility', 'visible');
  });
  addEventListener('pointerdown', hide);
  return () => {
    hide();
    removeEventListener('pointerdown', hide);
  };
}

/** Draws the spec in the frame. Resolves to the function that clears up after it. */
export async function drawChart(
  frame: HTMLElement,
  specJson: string,
  size: { width: number; height: number },
  isWanted: () => boolean,
): Promise<() => void> {
  const spec = {
    ...JSON.parse(specJson),
    ...size,
    padding: 2,
    autosize: { type: 'fit', contains: 'padding' },
  } as TopLevelSpec;
  // Drawn off the page and then swapped in, so that a redraw never flickers or lands out of order.
  const drawing = document.createElement('div');
  const { view, finalize } = await embed(drawing, spec, {
    renderer: 'svg',
    actions: false,
    defaultStyle: false,
    config: { ...CHART_THEME, font: getComputedStyle(frame).fontFamily },
    loader: NO_LOADING,
  });
  drawing.translate = false;
  if (isWanted()) {
    frame.replaceChildren(drawing);
    frame.scrollLeft = size.width - frame.clientWidth;
  }
  const stopTapping = showTooltipsOnTap(view);
  return () => {
    stopTapping();
    finalize();
  };
}
