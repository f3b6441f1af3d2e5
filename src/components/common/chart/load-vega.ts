type DrawChart = typeof import('./draw-chart.ts');

let loading: Promise<DrawChart> | undefined;

/** Chromium never asks twice for a module that failed, so a retry needs a new address. */
function importAfresh(error: unknown): Promise<DrawChart> {
  const [address] = /https?:\S+?\.js/.exec(String(error)) ?? [];
  if (!address) return import('./draw-chart.ts');
  return import(/* @vite-ignore */ `${address}?${Date.now()}`) as Promise<DrawChart>;
}

/** After a failure, calling again retries. */
export function loadVega(): Promise<DrawChart> {
  loading = loading?.catch(importAfresh) ?? import('./draw-chart.ts');
  return loading;
}
