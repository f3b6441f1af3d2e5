import type { Page } from '@playwright/test';
import { FOLDERS } from '../../lesson-files.ts';
import { expect } from './test.ts';

export const LESSONS = FOLDERS.map(({ slug }) => `lessons/${slug}/`);

export const GAMES = ['play/hangman/', 'play/reveal/', 'play/supplies/'];
const TOOLS = ['my-game/', 'continue/', 'teach/', 'teach/words/', 'teach/check/'];
export const PAGES = ['./', 'play/', 'refresher/', '404.html', ...GAMES, ...TOOLS, ...LESSONS];

/** Waits until the page's islands respond and any board has its word. */
export async function whenAwake(page: Page) {
  await expect(page.locator('astro-island[ssr], .board.waiting')).toHaveCount(0);
}

export async function open(page: Page, path: string) {
  await page.goto(path);
  await whenAwake(page);
}

export function button(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

/** Reaches a control with the Tab key alone, and presses it. */
export async function tabToAndPress(page: Page, name: string) {
  const isFocused = () =>
    button(page, name).evaluate((target) => target === document.activeElement);
  for (let presses = 0; presses < 40 && !(await isFocused()); presses += 1) {
    await page.keyboard.press('Tab');
  }
  await expect(button(page, name)).toBeFocused();
  await page.keyboard.press('Enter');
}
