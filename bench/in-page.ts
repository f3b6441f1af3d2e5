// What is timed, bundled for the browser. Each function returns milliseconds.
import { hangman } from '../src/assignments/hangman/hangman.ts';
import { checkProgram } from '../src/checker/check-program.ts';
import type { Report } from '../src/checker/report.ts';
import { markSubmissions } from '../src/marking/mark-submissions.ts';
import { createBrowserPython } from '../src/python/browser/browser-python.ts';
import { programOf } from '../src/python/program.ts';
import { DEFAULT_SETTINGS, WORD_FILE } from '../src/settings/settings.ts';

export interface Material {
  readonly modelAnswer: string;
  readonly wordList: string;
  readonly fileCount: number;
}

const FIRST_PROGRAM = 'import random\nprint("ready")';

const STOCK_WORKER = `
  onmessage = async ({ data: { indexURL, source } }) => {
    const { loadPyodide } = await import(indexURL + 'pyodide.mjs');
    const pyodide = await loadPyodide({ indexURL, stdout: postMessage.bind(self) });
    pyodide.runPython(source);
  };`;

const here = (path: string): string => new URL(path, location.href).href;

async function time(work: () => Promise<void>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function requirePass({ verdict }: Report): void {
  if (verdict !== 'pass') throw new Error(`The model answer's verdict was ${verdict}.`);
}

export function stockFirstOutput(): Promise<number> {
  return time(async () => {
    const script = URL.createObjectURL(new Blob([STOCK_WORKER], { type: 'text/javascript' }));
    const worker = new Worker(script, { type: 'module' });
    worker.postMessage({ indexURL: here('stock/'), source: FIRST_PROGRAM });
    await new Promise((resolve) => (worker.onmessage = resolve));
  });
}

export function firstOutput(): Promise<number> {
  return time(async () => {
    const python = createBrowserPython(here('python/'));
    const [result] = await python.run([
      { program: programOf('hangman.py', FIRST_PROGRAM), lines: [], seed: 1 },
    ]);
    if (result?.events[0]?.kind !== 'output') throw new Error('Python printed nothing.');
  });
}

/** The first check on a new interpreter, which is the slowest. */
export async function check({ modelAnswer, wordList }: Material): Promise<number> {
  const { run, start } = createBrowserPython(here('python/'));
  await start();
  const context = { run, settings: DEFAULT_SETTINGS, files: { [WORD_FILE]: wordList } };
  return time(async () =>
    requirePass(await checkProgram(hangman, programOf('hangman.py', modelAnswer), context)),
  );
}

/** Counts Python's start-up too. The files differ, so that none gains from the one before. */
export function mark({ modelAnswer, wordList, fileCount }: Material): Promise<number> {
  const submissions = Array.from({ length: fileCount }, (_, index) => ({
    student: `Student ${index}`,
    path: `${index}/hangman.py`,
    source: `${modelAnswer}\n# Student ${index}\n`,
    notes: [],
  }));
  const python = createBrowserPython(here('python/'));
  const context = {
    assignment: hangman,
    python,
    settings: DEFAULT_SETTINGS,
    files: { [WORD_FILE]: wordList },
  };
  return time(async () => {
    for (const { report } of await markSubmissions(submissions, context)) requirePass(report);
  });
}
