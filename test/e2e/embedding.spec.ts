import type { Page } from '@playwright/test';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test as base } from './support/test.ts';
import { lessonFile } from './support/workbench.ts';

const ALLOW_THIRD_PARTY_STORAGE = { profile: { cookie_controls_mode: 0 } };

// A whole Chromium may deny storage to another site's frame, unless its profile says otherwise.
const test = base.extend({
  context: async ({ playwright, launchOptions, baseURL }, use) => {
    const profile = mkdtempSync(join(tmpdir(), 'profile-'));
    mkdirSync(join(profile, 'Default'));
    writeFileSync(
      join(profile, 'Default', 'Preferences'),
      JSON.stringify(ALLOW_THIRD_PARTY_STORAGE),
    );
    const context = await playwright.chromium.launchPersistentContext(profile, {
      ...launchOptions,
      baseURL,
    });
    await use(context);
    await context.close();
    rmSync(profile, { recursive: true, maxRetries: 5 });
  },
});

let frameCode = '';
const lms = createServer((_, response) => {
  response.setHeader('content-type', 'text/html');
  response.end(`<link rel="icon" href="data:,">${frameCode}`);
});

test.beforeAll(() => new Promise<void>((resolve) => lms.listen(0, '127.0.0.1', resolve)));

test.afterAll(() => {
  lms.closeAllConnections();
  lms.close();
});

async function embed(page: Page, address: string, attributes: string) {
  frameCode = `<iframe src="${address}" width="1000" height="680" ${attributes}></iframe>`;
  // To a browser, localhost and 127.0.0.1 are different sites.
  await page.goto(`http://localhost:${(lms.address() as AddressInfo).port}/`);
  const lesson = page.frameLocator('iframe');
  return {
    lesson,
    editor: lesson.locator('#exercise').getByRole('textbox', { name: /^Code of/ }),
    press: (name: string) =>
      lesson.locator('#exercise').getByRole('button', { name, exact: true }).click(),
    reachExercise: () => lesson.getByRole('button', { name: 'Code', exact: true }).click(),
  };
}

test('a lesson works, saves and copies inside a frame on another site', async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { lesson, editor, press, reachExercise } = await embed(
    page,
    `${baseURL}lessons/the-plan/`,
    'allow="clipboard-write"',
  );
  await expect(lesson.getByText('6 attempts left', { exact: true })).toBeVisible();
  await lesson.getByRole('button', { name: 'z', exact: true }).click();
  await expect(lesson.getByText('5 attempts left', { exact: true })).toBeVisible();

  await reachExercise();
  await press('Run');
  await expect(lesson.getByRole('group', { name: 'Terminal' })).toContainText(
    'TypeError: cannot unpack',
  );
  await lesson.getByLabel('Which line failed?').fill('22');
  await press('Answer');
  await expect(lesson.locator('[data-lesson="the-plan"]')).toHaveClass('done');

  await editor.press('ControlOrMeta+a');
  await page.keyboard.insertText('mine');
  await press('File');
  await press('Copy');
  await expect(lesson.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('mine');

  await page.route('**/python/**', () => undefined);
  await page.reload();
  await reachExercise();
  await expect(editor).toHaveText('mine');
});

test('a frame that denies storage, downloads and the clipboard still lets the work be done and kept', async ({
  page,
  baseURL,
  problems,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  const { lesson, editor, press, reachExercise } = await embed(
    page,
    `${baseURL}lessons/choose-word/`,
    'sandbox="allow-scripts allow-same-origin allow-forms allow-modals"',
  );
  await reachExercise();
  await expect(lesson.getByText('Not saving')).toBeInViewport();
  await editor.press('ControlOrMeta+a');
  await page.keyboard.insertText(lessonFile('choose-word', 'solution.py'));
  await press('Check');
  await expect(lesson.locator('.results')).toContainText('Every check passed.');

  await press('File');
  await press('Download');
  await expect(lesson.getByText('downloads are blocked here. Use Copy.')).toBeVisible();
  await press('File');
  await press('Copy');
  await expect(lesson.getByText('The code is selected.')).toBeVisible();
  expect(await editor.evaluate(() => String(getSelection()))).toMatch(/^import random/);
  // The browser itself logs what the frame forbids.
  const others = problems.filter(
    (text) => !/Download is disallowed|permissions policy/i.test(text),
  );
  problems.splice(0, problems.length, ...others);

  const asking = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  const dialog = await asking;
  expect(dialog.type()).toBe('beforeunload');
  await dialog.accept();
});
