import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from '../scripts/find-chromium.ts';
import { bundle, pythonAssets, type Files } from '../scripts/python-assets.ts';
import { PYODIDE_FOLDER } from '../src/python/build/build-stock.ts';
import { fillSettings } from '../src/course/fill-settings.ts';
import { DEFAULT_SETTINGS } from '../src/settings/settings.ts';
import type * as InPage from './in-page.ts';
import { listSearches } from './searches.ts';
import { serveGzipped, type Link } from './server.ts';

const STOCK_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
];

/** The least that a student spends on a lesson after its first output. */
const READING_MS = 2000;

const MODEL_ANSWERS = {
  hangman: 'src/content/lessons/07-end-game/solution.py',
  reveal: 'src/content/lessons/08b-reveal-again/solution.py',
  supplies: 'src/content/lessons/10a-draw-the-bars/solution.py',
};

export interface Trial {
  readonly name: keyof typeof InPage;
  readonly link: Link;
  readonly fileCount?: number;
  /** How long Python is up before the student presses Check. */
  readonly pauseMs?: number;
  /** What the same reader did on an earlier page, which is not timed. */
  readonly before?: keyof typeof InPage;
  /** Whose model answer is used. */
  readonly assignment?: keyof typeof MODEL_ANSWERS;
}

export interface Stopwatch {
  /** Milliseconds, in a new browser profile with nothing cached. */
  readonly time: (trial: Trial) => Promise<number>;
  readonly browserVersion: string;
  readonly close: () => Promise<void>;
}

async function siteFiles(): Promise<Files> {
  const files: Files = new Map();
  files.set('index.html', '<!doctype html><body>');
  files.set('earlier.html', '<!doctype html><body>');
  files.set('in-page.js', await bundle('bench/in-page.ts'));
  files.set('searches.json', JSON.stringify(await listSearches()));
  for (const [name, contents] of await pythonAssets()) files.set(`python/${name}`, contents);
  for (const name of STOCK_FILES)
    files.set(`stock/${name}`, readFileSync(join(PYODIDE_FOLDER, name)));
  return files;
}

export async function openStopwatch(): Promise<Stopwatch> {
  const wordList = readFileSync('src/data/lowerwords.txt', 'utf8');
  const server = await serveGzipped(await siteFiles());
  const browser = await chromium.launch({ executablePath: findChromium() });

  async function time({
    name,
    link,
    before,
    fileCount = 0,
    pauseMs = 0,
    assignment = 'hangman',
  }: Trial): Promise<number> {
    const modelAnswer = fillSettings(
      readFileSync(MODEL_ANSWERS[assignment], 'utf8'),
      DEFAULT_SETTINGS,
    );
    const page = await browser.newPage();
    const material = JSON.stringify({
      assignment,
      modelAnswer,
      wordList,
      fileCount,
      pauseMs,
    } satisfies InPage.Material);
    async function visit(path: string, work: string): Promise<number> {
      await page.goto(server.address(link) + path);
      return page.evaluate(`import('./in-page.js').then((timed) => timed.${work}(${material}))`);
    }
    if (before) await visit('earlier.html', before).then(() => page.waitForTimeout(READING_MS));
    const milliseconds = await visit('index.html', name);
    await page.close();
    return milliseconds;
  }

  return {
    time,
    browserVersion: browser.version(),
    close: () => browser.close().finally(server.close),
  };
}
