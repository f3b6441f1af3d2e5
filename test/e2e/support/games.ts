import type { Page } from '@playwright/test';
import { alphabetOf } from '../../../src/engine/letters.ts';
import { barHeights, expect } from './test.ts';

export const reply = (page: Page) => page.locator('.board').getByRole('status');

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
