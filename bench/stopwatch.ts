import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from '../scripts/find-chromium.ts';
import { bundle, pythonAssets, type Files } from '../scripts/python-assets.ts';
import { PYODIDE_FOLDER } from '../src/python/node/assets.ts';
import { fillSettings } from '../src/course/fill-settings.ts';
import { DEFAULT_SETTINGS } from '../src/settings/settings.ts';
import type * as InPage from './in-page.ts';
import { serveGzipped, type Link } from './server.ts';

const STOCK_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
];

export interface Trial {
  readonly name: keyof typeof InPage;
  readonly link: Link;
  readonly fileCount?: number;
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
  files.set('in-page.js', await bundle('bench/in-page.ts'));
  for (const [name, contents] of await pythonAssets()) files.set(`python/${name}`, contents);
  for (const name of STOCK_FILES)
    files.set(`stock/${name}`, readFileSync(join(PYODIDE_FOLDER, name)));
  return files;
}

export async function openStopwatch(): Promise<Stopwatch> {
  const answer = readFileSync('src/content/lessons/07-end-game/solution.py', 'utf8');
  const modelAnswer = fillSettings(answer, DEFAULT_SETTINGS);
  const wordList = readFileSync('src/data/lowerwords.txt', 'utf8');
  const server = await serveGzipped(await siteFiles());
  const browser = await chromium.launch({ executablePath: findChromium() });

  async function time({ name, link, fileCount = 0 }: Trial): Promise<number> {
    const page = await browser.newPage();
    await page.goto(`${server.address(link)}index.html`);
    const material: InPage.Material = { modelAnswer, wordList, fileCount };
    const milliseconds = await page.evaluate<number>(
      `import('./in-page.js').then((timed) => timed.${name}(${JSON.stringify(material)}))`,
    );
    await page.close();
    return milliseconds;
  }

  return {
    time,
    browserVersion: browser.version(),
    close: () => browser.close().finally(server.close),
  };
}
