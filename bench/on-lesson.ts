// What is timed on the built site's own lesson pages. Each function returns milliseconds.
import type { Page } from '@playwright/test';

/** The least that a student spends on a lesson after its first output. */
const READING_MS = 2000;

export interface Visit {
  readonly page: Page;
  /** The site's address. */
  readonly site: string;
  readonly lesson: string;
  readonly modelAnswer: string;
  /** How long Python is up before the student presses Check. */
  readonly pauseMs: number;
}

/** The page's own times for what it showed, in milliseconds since it was asked for. */
interface Seen {
  output?: number;
  checking?: number;
  verdict?: number;
}

/**
 * Runs in the page, so that no time is lost in talking to the browser. If told to, it presses Run
 * the moment that there is such a button.
 */
function watchPage(pressesRun: boolean): void {
  const seen: Seen = {};
  let isPressed = !pressesRun;
  let left: Element | null = null;
  const yourCode = (): Element | null => document.querySelector('[aria-label="Your code"]');
  Object.assign(window, { seen });
  // The next lesson may come in this page or in a new one, so the press is timed by the clock.
  addEventListener('click', ({ target, timeStamp }) => {
    if (!(target instanceof HTMLAnchorElement)) return;
    sessionStorage.leftAt = performance.timeOrigin + timeStamp;
    left = yourCode();
    isPressed = false;
    delete seen.output;
  });
  new MutationObserver(() => {
    const code = yourCode();
    if (!code || code === left) return;
    const now = performance.now();
    const run = [...code.querySelectorAll('button')].find((each) => each.textContent === 'Run');
    if (run && !isPressed) {
      isPressed = true;
      run.click();
    }
    if (code.querySelector('[aria-label="Terminal"]')) seen.output ??= now;
    if (code.textContent.includes('Checking…')) seen.checking ??= now;
    if (code.textContent.includes('Every check passed.')) seen.verdict ??= now;
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

async function timeOf(page: Page, sight: keyof Seen): Promise<number> {
  const time = await page.waitForFunction(`window.seen.${sight}`, null, { polling: 250 });
  return (await time.jsonValue()) as number;
}

/** From asking for the first lesson, so the page and its editor count too. */
export async function firstOutput({ page, site }: Visit): Promise<number> {
  await page.addInitScript(watchPage, true);
  await page.goto(`${site}lessons/the-plan/`, { waitUntil: 'commit' });
  return timeOf(page, 'output');
}

/** From the press of the link that leads on from the first lesson. */
export async function nextLesson(visit: Visit): Promise<number> {
  const { page } = visit;
  await firstOutput(visit);
  await page.waitForTimeout(READING_MS);
  const first = page.url();
  await page.getByRole('link', { name: /^Next/ }).last().click();
  await page.waitForURL((url) => url.href !== first, { waitUntil: 'commit' });
  const output = await timeOf(page, 'output');
  return (
    output - (await page.evaluate(() => Number(sessionStorage.leftAt) - performance.timeOrigin))
  );
}

/** A page's first check, until its report is shown. With no pause, Check waits for Python. */
export async function check({ page, site, lesson, modelAnswer, pauseMs }: Visit): Promise<number> {
  let letPythonCome = (): void => {};
  const typed = new Promise<void>((resolve) => (letPythonCome = resolve));
  await page.route('**/python.wasm.xz', (route) => typed.then(() => route.continue()));
  await page.addInitScript(watchPage, false);
  await page.goto(`${site}lessons/${lesson}/`);
  const code = page.getByRole('region', { name: 'Your code' });
  await code.getByRole('textbox', { name: /^Code of/ }).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(modelAnswer);
  if (pauseMs > 0) {
    letPythonCome();
    await page.waitForTimeout(pauseMs);
  }
  await code.getByRole('button', { name: 'Check', exact: true }).click();
  letPythonCome();
  return (await timeOf(page, 'verdict')) - (await timeOf(page, 'checking'));
}
