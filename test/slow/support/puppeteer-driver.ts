import { launch, type LaunchOptions } from 'puppeteer-core';
import { findChromium, findOnPath } from '../../../scripts/find-chromium.ts';
import { PATIENCE_MS, type Driver } from './driver.ts';

async function open(options: LaunchOptions): Promise<Driver> {
  const browser = await launch({ ...options, timeout: PATIENCE_MS });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const find = async (selector: string) => (await page.waitForSelector(selector))!;
  return {
    goto: async (url) => void (await page.goto(url)),
    evaluate: <Value>(expression: string) => page.evaluate(expression) as Promise<Value>,
    click: async (selector) => (await find(selector)).click(),
    type: async (selector, text) => (await find(selector)).type(text),
    close: () => browser.close(),
  };
}

export function openChromium() {
  // Chromium's own sandbox refuses to run as root, as in a container.
  return open({ executablePath: findChromium(), args: ['--no-sandbox'] });
}

/** Playwright drives only its own build of Firefox; Puppeteer drives the installed one. */
export function openFirefox() {
  const executablePath = findOnPath(['firefox-esr', 'firefox']);
  if (!executablePath) throw new Error('This test needs Firefox on the PATH.');
  return open({ browser: 'firefox', executablePath });
}
