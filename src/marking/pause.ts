const LONGEST_STRETCH_MS = 30;

let lastPause = 0;

/** For a long loop whose awaits settle at once, and so would never let a page draw or respond. */
export async function pauseIfBusy(): Promise<void> {
  if (performance.now() - lastPause < LONGEST_STRETCH_MS) return;
  await new Promise((resolve) => setTimeout(resolve));
  lastPause = performance.now();
}
