// What is timed, bundled for the browser. Each function returns milliseconds.
import { ASSIGNMENTS } from '../src/assignments/assignments.ts';
import { hangman } from '../src/assignments/hangman/hangman.ts';
import { checkProgram } from '../src/checker/check-program.ts';
import type { Report } from '../src/checker/report.ts';
import { checkMarks } from '../src/marking/check-marks.ts';
import { chooseProgram } from '../src/marking/choose-program.ts';
import { createBrowserPython } from '../src/python/browser/browser-python.ts';
import { programOf } from '../src/python/program.ts';
import { DEFAULT_SETTINGS, WORD_FILE } from '../src/settings/settings.ts';

export interface Material {
  readonly assignment: string;
  readonly modelAnswer: string;
  readonly wordList: string;
  readonly fileCount: number;
  readonly pauseMs: number;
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

export function firstOutput(): Promise<number> {
  return time(async () => {
    const python = createBrowserPython(here('python/'));
    const [result] = await python.run([
      { program: programOf('hangman.py', FIRST_PROGRAM), lines: [], seed: 1 },
    ]);
    if (result?.events[0]?.kind !== 'output') throw new Error('Python printed nothing.');
  });
}

/** From the press of the link that led to this page, so its own loading counts too. */
export async function outputSinceArrival(): Promise<number> {
  await firstOutput();
  return performance.now();
}

/** The first check on a new interpreter, which is the slowest. */
export async function check(material: Material): Promise<number> {
  const { assignment: id, modelAnswer, wordList, pauseMs } = material;
  const assignment = ASSIGNMENTS.find((each) => each.id === id) ?? hangman;
  const { run, start } = createBrowserPython(here('python/'));
  await start();
  await new Promise((resolve) => setTimeout(resolve, pauseMs));
  const context = { run, settings: DEFAULT_SETTINGS, files: { [WORD_FILE]: wordList } };
  return time(async () =>
    requirePass(
      await checkProgram(assignment, programOf(assignment.fileName, modelAnswer), context),
    ),
  );
}

/** The verdicts, with each Python's start-up. The files differ, so none gains from the one before. */
export function mark({ modelAnswer, wordList, fileCount }: Material): Promise<number> {
  const { fileName } = hangman;
  const marks = Array.from({ length: fileCount }, (_, index) => {
    const file = {
      path: `${index}/${fileName}`,
      name: fileName,
      text: `${modelAnswer}\n# Student ${index}\n`,
    };
    return {
      submission: chooseProgram(
        { student: `${index}`, lms: null, id: null, files: [file] },
        hangman,
      ),
    };
  });
  return time(async () => {
    const checked = await checkMarks(marks, {
      assignment: hangman,
      settings: DEFAULT_SETTINGS,
      files: { [WORD_FILE]: wordList },
      createPython: () => createBrowserPython(here('python/')),
      cores: navigator.hardwareConcurrency,
      memory: Infinity,
      verdictsOnly: true,
    });
    for (const { report } of checked) requirePass(report);
  });
}
