import type { Page } from '@playwright/test';
import { renderSVG } from 'uqr';
import { readShareFragment } from '../../src/words/share-link.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from './support/test.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

const wordBox = (page: Page) => page.getByLabel('Type or paste your words');
async function linkOn(page: Page) {
  const link = page.getByRole('textbox', { name: 'Link' });
  await expect(link).toHaveValue(/#words=/);
  return link.inputValue();
}
const wordsInLink = async (page: Page) =>
  readShareFragment(new URL(await linkOn(page)).hash).list.words;
const chips = (page: Page) =>
  page.getByRole('list', { name: 'Words found' }).getByRole('button', { pressed: true });

/** Different words that compress no better than real ones. */
function manyWords(count: number) {
  const letterFor = (digit: string) => String.fromCharCode(97 + parseInt(digit, 26));
  const wordFor = (index: number) => (2 ** 32 + ((index * 2654435761) % 2 ** 32)).toString(26);
  return Array.from({ length: count }, (_, index) => wordFor(index).replace(/./g, letterFor));
}

async function chooseFile(page: Page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a file' }).click();
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer });
}

test.beforeEach(async ({ page }) => {
  await page.goto('teach/words/');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
});

test('a pasted list becomes a link and a QR code for each game', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.setViewportSize({ width: 320, height: 700 });
  await wordBox(page).fill(`1. Otter\n2. ñandú\n3. sea lion\n4. otter\n5. ${MARKUP}\n6. heron`);
  await page.getByLabel('Theme').fill(MARKUP);
  await expect(chips(page)).toHaveText(['otter', 'ñandú', 'heron']);
  await expect(page.getByText('Skipped line 3, "sea lion": it has a space.')).toBeVisible();
  await expect(page.getByText(`Skipped line 5, "${MARKUP}"`)).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);

  const games = { hangman: 'Hangman', reveal: 'Secret Word Reveal', supplies: 'Two Players' };
  for (const [game, name] of Object.entries(games)) {
    await page.getByRole('radio', { name }).check();
    const link = new URL(await linkOn(page));
    expect(link.pathname).toBe(`/some-repo/play/${game}/`);
    expect(readShareFragment(link.hash)).toMatchObject({
      list: { theme: MARKUP, words: ['otter', 'ñandú', 'heron'] },
    });
    const image = await page.getByRole('img', { name: /QR code/ }).getAttribute('src');
    expect(decodeURIComponent(image!)).toContain(renderSVG(link.href, { ecc: 'L', border: 4 }));
  }

  await page.getByRole('button', { name: 'Copy the link' }).click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await linkOn(page));

  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Try it' }).click();
  await expect((await opened).locator('main')).toContainText(MARKUP);
});

test('a table asks for its column, loses its heading at a tap, and outlives a reload', async ({
  page,
}) => {
  const table = '\ufeffanimal\tcolour\r\notter\tbrown\r\nheron\tgrey\r\n';
  await chooseFile(page, `${MARKUP}.txt`, Buffer.from(table, 'utf16le'));
  await expect(page.getByText(`Using ${MARKUP}.txt`)).toBeVisible();
  await expect(page.getByText('more than one column could hold the words')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveCount(0);
  await page.getByRole('radio', { name: /column 2/ }).check();
  await page.getByRole('button', { name: 'colour' }).click();
  await page.reload();
  await expect(chips(page)).toHaveText(['brown', 'grey']);
  expect(await wordsInLink(page)).toEqual(['brown', 'grey']);
  await page.getByRole('radio', { name: 'all columns' }).check();
  await expect(chips(page)).toHaveText(['animal', 'otter', 'brown', 'heron', 'grey']);
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Type words instead' }).click();
  await wordBox(page).fill('word,pet\n,cat\n,dog');
  await expect(page.getByText('Column 1 is empty')).toBeVisible();
  await page.getByRole('radio', { name: /column 2/ }).check();
  expect(await wordsInLink(page)).toEqual(['cat', 'dog']);

  await wordBox(page).fill('heron\nfox\nvole');
  await expect(page.locator('.notice.good')).toContainText('Read 3 words');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await wordBox(page).fill('Otter\n\nheron\nfox');
  await expect(page.getByRole('button', { name: 'Copy the link' })).toBeDisabled();
  await page.clock.resume();
  await expect(page.getByText('Some of the list was left out')).toBeVisible();
  await expect(page.locator('.notice.good')).toHaveCount(0);
  await page.getByRole('button', { name: 'otter', pressed: false }).click();
  await page.reload();
  expect(await wordsInLink(page)).toEqual(['otter', 'heron', 'fox']);
});

test('a dropped list that suits only Hangman says why, and a PDF is named', async ({ page }) => {
  async function drop(text: string) {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'list.txt'));
      return transfer;
    }, text);
    await page.dispatchEvent('h1', 'drop', { dataTransfer });
  }
  await wordBox(page).fill('otter');
  await expect(chips(page)).toHaveText(['otter']);
  await drop('hippopotamus');
  await expect(page.getByRole('radio', { name: /Needs a word of 3 to 8/ })).toBeDisabled();
  await expect(page.getByRole('radio', { name: /Needs at least 2 words/ })).toBeDisabled();
  await drop('%PDF-1.7');
  await expect(page.getByText('a PDF.')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveCount(0);
});

test('long lists say what they are too long for, and add little to the page', async ({ page }) => {
  await wordBox(page).fill(manyWords(1000).join(' '));
  await expect(page.getByText('too long for a QR code')).toBeVisible();
  expect(readShareFragment(new URL(await linkOn(page)).hash).kind).toBe('list');

  const dictionary = manyWords(400_000).map((word, index) => (index % 100 ? word : `${word}'s`));
  await wordBox(page).evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }));
  }, dictionary.join('\n'));
  await expect(page.getByText('Read 396,000 words')).toBeVisible();
  await expect(page.getByText('Skipped 3,950 more entries.')).toBeAttached();
  await expect(page.getByRole('alert')).toContainText('too long for a link');
  expect(await page.locator('main *').count()).toBeLessThan(300);
});

test('a list saved in format 1 opens whole', async ({ page }) => {
  const saved =
    '{"typed":"a,b\\ncat,gato\\ndog,perro","file":null,"column":2,"taps":[["gato",false]],"theme":"Pets","game":"reveal"}';
  await page.evaluate(
    (text) => localStorage.setItem('hangman-notebook:/some-repo/:v1:word-list', text),
    saved,
  );
  await page.reload();
  const link = new URL(await linkOn(page));
  expect(link.pathname).toContain('reveal');
  expect(readShareFragment(link.hash)).toMatchObject({ list: { theme: 'Pets', words: ['perro'] } });
});
