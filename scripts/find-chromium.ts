import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** Where a program with one of these names is on the PATH. */
export function findOnPath(commands: readonly string[]): string | undefined {
  return commands.flatMap((name) => which.sync(name, { nothrow: true }) ?? [])[0];
}

/** A whole Chromium or Chrome, as a reader has. */
export function findChromium(): string | undefined {
  return (
    process.env.CHROMIUM_PATH ??
    findOnPath(COMMANDS) ??
    [chromium.executablePath(), ...USUAL_PLACES].find(existsSync)
  );
}

/** The headless shell builds no window round each page, which takes a third off the tests' time. */
export function findQuickestChromium(): string | undefined {
  return process.env.CHROMIUM_PATH ?? findOnPath(['chromium-headless-shell']) ?? findChromium();
}
