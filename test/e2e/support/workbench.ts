import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { expect } from './test.ts';

export { lessonFile } from '../../lesson-files.ts';

/** The editor and its panes, as a student uses them. */
export function workbenchOn(page: Page) {
  const root = page.locator('.workbench-room');
  const editor = root.getByRole('textbox', { name: /^Code of/ });
  const terminal = root.getByRole('group', { name: 'Terminal' });
  const button = (name: string | RegExp) => root.getByRole('button', { name, exact: true });

  async function write(source: string) {
    await editor.focus();
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(source);
  }

  /** Chooses something in the File menu. */
  async function choose(name: string) {
    await button('File').click();
    await button(name).click();
  }

  return {
    root,
    choose,
    editor,
    terminal,
    button,
    write,
    results: root.locator('.results'),
    /** The live region. */
    spoken: root.locator('> [role="status"]'),
    press: (name: string | RegExp) => button(name).click(),

    async run(source: string) {
      await write(source);
      await button('Run').click();
    },

    /** Types a line to the running program, and waits for its reply. */
    async answer(line: string) {
      const typed = terminal.locator('.typed');
      const field = terminal.getByRole('textbox');
      await field.fill(line);
      const count = await typed.count();
      await field.press('Enter');
      await expect(typed).toHaveCount(count + 1);
    },

    /** Answers the first lesson's question from the traceback. */
    async findFailingLine() {
      const traceback = await terminal.locator('.traceback').innerText();
      const field = root.getByLabel('Which line failed?');
      await field.fill([...traceback.matchAll(/, line (\d+)/g)].at(-1)![1]);
      await field.press('Enter');
    },

    async download() {
      const [file] = await Promise.all([page.waitForEvent('download'), choose('Download')]);
      const path = await file.path();
      return { path, name: file.suggestedFilename(), source: readFileSync(path, 'utf8') };
    },
  };
}

export async function reachExercise(page: Page) {
  await page.waitForLoadState();
  const toCode = page.getByRole('button', { name: 'Code', exact: true });
  if (await toCode.isVisible()) await toCode.click();
  const workbench = workbenchOn(page);
  // Each failed try of `expect` would describe the whole page, which slows the editor's arrival.
  await workbench.editor.waitFor();
  return workbench;
}

export async function openExercise(page: Page, slug: string) {
  await page.goto(`lessons/${slug}/`);
  return reachExercise(page);
}
