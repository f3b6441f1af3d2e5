import { alphabetOf } from '../../src/engine/letters.ts';
import { writeShareFragment } from '../../src/words/share-link.ts';
import { BUILT_IN } from '../engine/support.ts';
import { expectBars } from './support/games.ts';
import { button, open } from './support/pages.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';

test('the review gives each guess its odds, as a table and a chart', async ({ page }) => {
  const words = ['cat', 'cot', 'dog', 'tot'];
  await open(page, `play/hangman/?seed=9#${writeShareFragment({ theme: 'three', words })}`);
  await page.keyboard.type('dtca');
  await button(page, 'Review my game').click();

  await expect(page.getByRole('heading', { name: 'Your game of “cat”' })).toBeFocused();
  await expect(page.locator('.review tbody td')).toHaveText(
    ['d miss 4 25 t 75', 't hit 3 100 t 100', 'c hit 2 100 c 100', 'a hit 2 50 a 50'].flatMap(
      (row) => row.split(' '),
    ),
  );
  await expectBars(page, [25, 100, 100, 50], '.review');
  await expect(page.locator('.review')).toContainText('It won with 0 misses, guessing t, c, a.');
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await page.locator('.review table').scrollIntoViewIfNeeded();
  await expect(page.locator('.review th').last()).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
});

test('a list of 120,000 words is reviewed away from the page, once the word is over', async ({
  page,
}) => {
  const words = alphabetOf([]).flatMap((letter) => BUILT_IN.map((word) => `${word}${letter}`));
  await page.route('**/lowerwords.txt', (route) =>
    route.fulfill({ body: words.slice(0, 120_000).join('\n') }),
  );
  const workers: string[] = [];
  page.on('worker', (worker) => workers.push(worker.url()));

  await open(page, 'play/reveal/?seed=1');
  await button(page, 'Start').click();
  expect(workers).toEqual([]);
  await page.keyboard.type('qzxjkvwyfbgh');
  await button(page, 'Review my game').click();
  const sixLetterWords = words.slice(0, 120_000).filter((word) => word.length === 6).length;
  await expect(page.locator('.review tbody td').nth(2)).toHaveText(`${sixLetterWords}`);
  expect(workers).toEqual([expect.stringContaining('review-worker')]);
});
