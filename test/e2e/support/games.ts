import type { Page } from '@playwright/test';
import { alphabetOf } from '../../../src/engine/letters.ts';
import { barHeights, expect } from './test.ts';

export const reply = (page: Page) => page.locator('.board').getByRole('status');

/** Events carry a time that only `pause` moves on, so a busy machine cannot part two presses. */
export async function stopGestureClock(page: Page) {
  await page.addInitScript(() => {
    Object.defineProperty(Event.prototype, 'timeStamp', {
      get() {
        return (this.madeAt ??= Number(document.documentElement.dataset.time ?? 0));
      },
    });
    for (const type of ['keydown', 'click']) addEventListener(type, (made) => made.timeStamp, true);
  });
}

/** The player looks at the board for a second. */
export async function pause(page: Page) {
  await page.evaluate(() => {
    const { dataset } = document.documentElement;
    dataset.time = `${Number(dataset.time ?? 0) + 1000}`;
  });
}

export async function chooseNewGame(page: Page) {
  await page.getByText('Menu', { exact: true }).click();
  await page.getByRole('button', { name: 'New game' }).click();
}

export function missesAt(word: string, times: number) {
  return alphabetOf([])
    .filter((letter) => !word.includes(letter))
    .slice(0, times)
    .join('');
}

/** The chart has one bar for each score, and their heights are in proportion. */
export async function expectBars(page: Page, scores: number[], within?: string) {
  const top = Math.max(...scores);
  const drawn = async () => {
    const heights = await barHeights(page, within);
    return heights.map((height) => Math.round((height / Math.max(...heights)) * top));
  };
  await expect.poll(drawn).toEqual(scores);
}
