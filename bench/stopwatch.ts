import { chromium } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { findChromium } from '../scripts/find-chromium.ts';
import { bundle, type Files } from '../scripts/python-assets.ts';
import { fillSettings } from '../src/course/fill-settings.ts';
import { PYODIDE_FOLDER } from '../src/python/build/build-stock.ts';
import { DEFAULT_SETTINGS } from '../src/settings/settings.ts';
import { buildSite } from '../test/e2e/support/site.ts';
import type * as InPage from './in-page.ts';
import * as onLesson from './on-lesson.ts';
import { listSearches } from './searches.ts';
import { serveGzipped, type Link } from './server.ts';

const SITE_FOLDER = '.cache/bench-site';
const LONGEST_WAIT_MS = 120_000;

const STOCK_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
];

/** The folder of each game's last lesson, which checks the whole game. */
const LESSONS = {
  hangman: '07-end-game',
  reveal: '08b-reveal-again',
  supplies: '10a-draw-the-bars',
};

export interface Trial {
  /** Those of `InPage` need no lesson, and are timed on an empty page. */
  readonly name: keyof typeof onLesson | keyof typeof InPage;
  readonly link: Link;
  readonly fileCount?: number;
  /** How long the student waits before pressing Check. */
  readonly pauseMs?: number;
  /** Whose model answer is used. */
  readonly assignment?: keyof typeof LESSONS;
}

export interface Stopwatch {
  /** Milliseconds, in a new browser profile with nothing cached. */
  readonly time: (trial: Trial) => Promise<number>;
  readonly browserVersion: string;
  readonly close: () => Promise<void>;
}

async function siteFiles(hasSearches: boolean): Promise<Files> {
  if (!process.env.TEST_REUSE_BUILD) buildSite(SITE_FOLDER, '/', 'test/fixtures/course.yaml');
  const files: Files = new Map();
  for (const entry of readdirSync(SITE_FOLDER, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile())
      files.set(relative(SITE_FOLDER, path).replaceAll(sep, '/'), readFileSync(path));
  }
  files.set('empty.html', '<!doctype html><body>');
  files.set('in-page.js', await bundle('bench/in-page.ts'));
  if (hasSearches) files.set('searches.json', JSON.stringify(await listSearches()));
  for (const name of STOCK_FILES)
    files.set(`stock/${name}`, readFileSync(join(PYODIDE_FOLDER, name)));
  return files;
}

const isOnLesson = (name: string): name is keyof typeof onLesson => name in onLesson;

/** Builds the site and serves it. Listing the searches takes a while, so it is done on request. */
export async function openStopwatch(hasSearches: boolean): Promise<Stopwatch> {
  const wordList = readFileSync('src/data/lowerwords.txt', 'utf8');
  const server = await serveGzipped(await siteFiles(hasSearches));
  const browser = await chromium.launch({ executablePath: findChromium() });

  async function time(trial: Trial): Promise<number> {
    const { name, link, fileCount = 0, pauseMs = 0, assignment = 'hangman' } = trial;
    const modelAnswer = fillSettings(
      readFileSync(`src/content/lessons/${LESSONS[assignment]}/solution.py`, 'utf8'),
      DEFAULT_SETTINGS,
    );
    const site = server.address(link);
    // A Chromebook's window, where the editor is beside the lesson.
    const page = await browser.newPage({ viewport: { width: 1366, height: 650 } });
    page.setDefaultTimeout(LONGEST_WAIT_MS);
    try {
      if (isOnLesson(name)) {
        const lesson = LESSONS[assignment].replace(/^\w+-/, '');
        return await onLesson[name]({ page, site, lesson, modelAnswer, pauseMs });
      }
      const material: InPage.Material = { modelAnswer, wordList, fileCount };
      await page.goto(`${site}empty.html`);
      return await page.evaluate(
        `import('./in-page.js').then((timed) => timed.${name}(${JSON.stringify(material)}))`,
      );
    } finally {
      await page.close();
    }
  }

  return {
    time,
    browserVersion: browser.version(),
    close: () => browser.close().finally(server.close),
  };
}
