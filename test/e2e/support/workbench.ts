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

  return {
    root,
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

    async download() {
      const [file] = await Promise.all([page.waitForEvent('download'), button('Download').click()]);
      const path = await file.path();
      return { path, name: file.suggestedFilename(), source: readFileSync(path, 'utf8') };
    },
  };
}

export async function reachExercise(page: Page) {
  await page.locator('#exercise').evaluate((exercise) => exercise.scrollIntoView());
  const workbench = workbenchOn(page);
  // Each failed try of `expect` would describe the whole page, which slows the editor's arrival.
  await workbench.editor.waitFor();
  return workbench;
}

export async function openExercise(page: Page, slug: string) {
  await page.goto(`lessons/${slug}/`);
  return reachExercise(page);
}
