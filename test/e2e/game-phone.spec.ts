import { writeShareFragment } from '../../src/words/share-link.ts';
import { pause, stopGestureClock } from './support/games.ts';
import { button, open } from './support/pages.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';

const THEME = 'River animals';
const linkTo = (game: string, words: string[]) =>
  `play/${game}/#${writeShareFragment({ theme: THEME, words })}`;

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  for (const game of ['hangman', 'reveal', 'supplies']) {
    test(`${game} at ${width}×${height} shows its theme once, its clue and every key`, async ({
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await open(page, linkTo(game, ['otter', 'heron']));
      if (game === 'reveal') await button(page, 'Start').tap();
      await button(page, 'e').click();
      await page.evaluate(() => scrollTo(0, 0));
      await expect(page.getByText(THEME)).toHaveCount(1);
      for (const part of [game === 'supplies' ? '.clue' : '.word', '.reply', '.keys']) {
        await expect(page.locator(part)).toBeInViewport({ ratio: 1, timeout: 5000 });
      }
      await expectNoSidewaysScroll(page);
    });
  }
}

test('each link of the navigation is 44 px each way', async ({ page }) => {
  await open(page, 'play/hangman/');
  const links = await page.getByRole('navigation', { name: 'Site' }).getByRole('link').all();
  expect(links.length).toBeGreaterThan(0);
  for (const link of links) {
    const { width, height } = (await link.boundingBox())!;
    expect(Math.min(width, height), await link.innerText()).toBeGreaterThanOrEqual(44);
  }
});

test('after 30 words the chart’s marks are full size, and the newest is in sight', async ({
  page,
}) => {
  await stopGestureClock(page);
  await open(page, linkTo('hangman', ['ox']));
  for (let word = 1; word <= 30; word += 1) {
    if (word > 1) await page.keyboard.press('Enter');
    await page.keyboard.type(word % 3 ? 'ox' : 'abcdef');
    await pause(page);
  }
  const marks = page.locator('.chart .mark-text.role-mark text');
  await expect(marks).toHaveCount(60);
  const sizes = await marks.evaluateAll((all) =>
    all.map((mark) => getComputedStyle(mark).fontSize),
  );
  expect(new Set(sizes)).toEqual(new Set(['12px']));
  await page.evaluate(() => document.querySelector('.chart')!.scrollIntoView());
  await expect(marks.getByText('✕').last()).toBeInViewport();
  await expect(page.locator('.chart svg').getByText('Solver')).toBeInViewport();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
