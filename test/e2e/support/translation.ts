import type { Locator, Page } from '@playwright/test';
import { expect } from './test.ts';

/**
 * Does to every page what Chrome's Translate does: each run of text nodes gives way to one pair of
 * `font` elements, at once and again whenever text appears. The "translation" ends each word with
 * a zero-width space. Playwright ignores those, so the tests' usual locators work.
 */
export async function translateLikeChrome(page: Page) {
  await page.addInitScript(() => {
    const SKIPPED = 'font, script, style, textarea, noscript';

    function translate(element: HTMLElement) {
      const runs: Text[][] = [[]];
      for (const node of element.childNodes) {
        if (node instanceof Text) runs.at(-1)!.push(node);
        else runs.push([]);
      }
      for (const run of runs) {
        const text = run.map((node) => node.data).join('');
        if (!text.trim()) continue;
        const [outer, inner] = [document.createElement('font'), document.createElement('font')];
        inner.append(text.replace(/\p{L}+/gu, '$&\u200b'));
        outer.append(inner);
        run[0].before(outer);
        for (const node of run) node.remove();
      }
    }

    function translatePage() {
      for (const element of document.body.querySelectorAll<HTMLElement>('*')) {
        if (element.translate && !element.matches(SKIPPED)) translate(element);
      }
    }

    addEventListener('load', () => {
      if (window !== top) return;
      translatePage();
      const changes = { childList: true, characterData: true, subtree: true };
      new MutationObserver(translatePage).observe(document.body, changes);
    });
  });
}

/** The prose is up to date, and has been translated. */
export async function expectTranslated(prose: Locator, text: string) {
  await expect(prose).toContainText(text);
  await expect(prose.locator('font').first()).toBeAttached();
}

const VERBATIM =
  'pre, code, samp, kbd, .cm-content, .word, .keys, .clue, .touch-keys, .step-variables dl, .file-name';

export async function expectCodeUntouched(page: Page) {
  expect(await page.locator(`:is(${VERBATIM}) font font`).allTextContents()).toEqual([]);
}
