import { test as base, expect, type Page } from '@playwright/test';
import { readFileSync } from 'node:fs';

export { expect };

/** Fails any test whose pages throw, log an error or ask another host for anything. */
export const test = base.extend<{ problems: string[] }>({
  problems: [
    async ({ context }, use) => {
      const problems: string[] = [];
      context.on('weberror', (error) => problems.push(`thrown: ${error.error().message}`));
      context.on('console', (message) => {
        if (message.type() === 'error') problems.push(`logged: ${message.text()}`);
      });
      context.on('request', (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith('http') && !['127.0.0.1', 'localhost'].includes(hostname)) {
          problems.push(`requested: ${request.url()}`);
        }
      });
      await use(problems);
      expect(problems).toEqual([]);
    },
    { auto: true },
  ],
});

/** For a test that breaks a download on purpose, which the browser itself logs. */
export function forgiveFailedDownloads(problems: string[]) {
  const others = problems.filter((problem) => !problem.includes('Failed to load resource'));
  problems.splice(0, problems.length, ...others);
}

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

/** The page as it stands, in light and dark, against WCAG 2.2 AA. */
export async function expectAccessible(page: Page) {
  // The two differ only in their colours.
  const RULES = {
    dark: ['color-contrast', 'link-in-text-block'],
    light: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
  };
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(`${AXE}; undefined`);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    const options = {
      // Python's frame is hidden and sandboxed; waiting for axe to start in it takes seconds.
      iframes: false,
      runOnly: RULES[colorScheme],
      // Describing every element that passes takes longer than judging it.
      resultTypes: ['violations'],
    };
    const found = await page.evaluate(async (options) => {
      const { violations } = await window.axe.run(options);
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    }, options);
    expect(found, colorScheme).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page: Page) {
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth))
    .toBeLessThanOrEqual(0);
}

/** The length in pixels of each bar that a chart draws, in the order of its rows. */
export async function barHeights(page: Page, within = '.chart') {
  const bars = page.locator(`${within} .mark-rect.role-mark path[aria-roledescription="bar"]`);
  return bars.evaluateAll((paths) =>
    paths.map((path) => (path as SVGPathElement).getBBox().height),
  );
}
