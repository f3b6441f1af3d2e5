// What is timed on an empty page, bundled for the browser. Each function returns milliseconds.
import { hangman } from '../src/assignments/hangman/hangman.ts';
import type { Report } from '../src/checker/report.ts';
import { checkMarks } from '../src/marking/check-marks.ts';
import { collectSubmissions } from '../src/marking/collect-submissions.ts';
import { samePrograms } from '../src/marking/same-programs.ts';
import { createBrowserPython } from '../src/python/browser/browser-python.ts';
import { DEFAULT_SETTINGS, WORD_FILE } from '../src/settings/settings.ts';

export interface Material {
  readonly modelAnswer: string;
  readonly wordList: string;
  readonly fileCount: number;
}

export { medianOfSeveralSlips, medianSearch, slowestSearch } from './in-page-search.ts';
export { slips } from './in-page-slips.ts';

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

function requirePass(report: Report | undefined): void {
  const verdict = report?.verdict;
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

/**
 * From a dropped folder to the verdicts and the equal programs, with each Python's start-up. The
 * files differ, so none gains from the one before, and each program has one equal.
 */
export function mark({ modelAnswer, wordList, fileCount }: Material): Promise<number> {
  const folder = Array.from({ length: fileCount }, (_, index) => {
    const source = `pair = ${Math.floor(index / 2)}\n${modelAnswer}\n# Student ${index}\n`;
    const bytes = new TextEncoder().encode(source);
    const path = `class/student-${index}/${hangman.fileName}`;
    return { path, size: bytes.length, read: () => Promise.resolve(bytes) };
  });
  return time(async () => {
    const { submissions } = await collectSubmissions(folder, hangman);
    const marks = await checkMarks(
      submissions.map((submission) => ({ submission })),
      {
        assignment: hangman,
        settings: DEFAULT_SETTINGS,
        files: { [WORD_FILE]: wordList },
        createPython: () => createBrowserPython(here('python/')),
        cores: navigator.hardwareConcurrency,
        memory: Infinity,
        verdictsOnly: true,
      },
    );
    for (const { report } of marks) requirePass(report);
    const paired = samePrograms({ marks }, []).size;
    if (paired !== fileCount) throw new Error(`${paired} of ${fileCount} programs had an equal.`);
  });
}
