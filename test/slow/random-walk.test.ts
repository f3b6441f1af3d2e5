import { chromium, type Page } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium } from '../../scripts/find-chromium.ts';
import { chooseWord } from '../../src/engine/choose.ts';
import { seededRandom } from '../../src/engine/random.ts';
import { GAMES, LESSONS } from '../e2e/support/pages.ts';
import { useBuiltSite } from './support/built-site.ts';

const STEPS = 5000;
const STEPS_A_VISIT = 100;
const VISITS = [...GAMES, ...GAMES, ...GAMES, '', ...LESSONS];
const KEYS = [
  ...'abcdefghijklmnopqrstuvwxyzQ7 ,',
  'Enter',
  'Backspace',
  'Escape',
  'ArrowLeft',
  'ArrowRight',
  'End',
];
const TEXTS = ['🙂', 'ñ', '<b>', "'", 'x'.repeat(300), 'pencil', 'apple', '-1', '5.0'];
const CONTROLS = ':is(.game, .try-it) :is(button, input, summary):not(:disabled):visible';

const addressOf = useBuiltSite('.cache/walk-site');
const random = seededRandom(6);

const whenAwake = (page: Page) =>
  page.waitForFunction(
    () => !document.querySelector('astro-island[ssr], .board.waiting, .chooser :disabled'),
  );

async function takeStep(page: Page) {
  const roll = random();
  if (roll < 0.02) return page.reload().then(() => whenAwake(page));
  if (roll < 0.07) return page.keyboard.insertText(chooseWord(TEXTS, random));
  if (roll < 0.5) return page.keyboard.press(chooseWord(KEYS, random));

  // Letter keys far outnumber the other controls, so half the clicks leave them out.
  const others = page.locator(`${CONTROLS}:not(.key)`);
  const controls = roll < 0.75 && (await others.count()) > 0 ? others : page.locator(CONTROLS);
  const [x, y] = await controls.evaluateAll((found, share) => {
    const control = found[Math.floor(share * found.length)];
    control.scrollIntoView({ block: 'center' });
    const box = control.getBoundingClientRect();
    return [box.x + box.width * (0.2 + share * 0.6), box.y + box.height / 2];
  }, random());
  await page.mouse.click(x, y);
}

/** A game is not stuck if the word in play can be ended, and there is then a way on. */
async function finishWord(page: Page) {
  const isShown = (selector: string) => page.locator(selector).isVisible();
  if (await isShown('.chooser')) await page.locator('.chooser > button').dispatchEvent('click');
  for (let move = 0; move < 40 && (await isShown('.board.playing')); move += 1) {
    const unused = page.locator('.key:not(.hit, .miss)').first();
    if (await unused.isVisible()) await unused.dispatchEvent('click');
    if (await isShown('.guess-field input')) {
      await page.locator('.guess-field input').fill(`no${'o'.repeat(move)}`);
      await page.keyboard.press('Enter');
    }
  }
  expect(
    await page.locator('.board:is(.won, .lost) .afterwards button').first().isVisible(),
    page.url(),
  ).toBe(true);
}

test(`${STEPS} random clicks, keys and reloads raise no error, widen no page and leave no game stuck`, async () => {
  // End and Space would still be scrolling when the next click lands, which could then hit a link.
  const args = ['--disable-smooth-scrolling'];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(`${page.url()}: ${error.stack}`));
  page.on(
    'console',
    (line) => line.type() === 'error' && errors.push(`${page.url()}: ${line.text()}`),
  );
  // The pages' own luck is seeded too, so that a failing walk can be taken again.
  await page.addInitScript(() => {
    let state = 1;
    Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  });

  for (let visit = 0; visit < STEPS / STEPS_A_VISIT; visit += 1) {
    await page.goto(addressOf(VISITS[visit % VISITS.length]));
    await whenAwake(page);
    for (let step = 0; step < STEPS_A_VISIT; step += 1) {
      await takeStep(page);
      const overhang = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      expect(overhang, page.url()).toBeLessThanOrEqual(0);
    }
    if ((await page.locator('.board').count()) > 0) await finishWord(page);
    expect(errors).toEqual([]);
  }
}, 1_200_000);
