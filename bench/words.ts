// Ten times the words should cost about ten times the time and the memory, in every layout.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readWordList } from '../src/words/read-word-list.ts';
import type { Figure } from './figure.ts';
import { median } from './median.ts';

const SMALL = 40_000;
const LARGE = 400_000;
const RUNS = 5;

// Linear growth gives 10 and quadratic 100. The margin is for caches and the garbage collector.
const HIGHEST_RATIO = 15;

const LAYOUTS: Record<string, (words: string[]) => string> = {
  'one a line': (words) => words.join('\r\n'),
  'one line': (words) => words.join(' '),
  numbered: (words) => words.map((word, index) => `${index + 1}. ${word}`).join('\n'),
  'Python list': (words) => `words = ${JSON.stringify(words)}`,
  table: (words) => `word,hint\n${words.map((word) => `${word},"a hint, quoted"`).join('\n')}`,
};

interface Cost {
  readonly words: number;
  readonly milliseconds: number;
  readonly megabytes: number;
}

/** Different words of one length: the numbers in base 26, written in letters. */
function makeWords(count: number): string[] {
  const toLetter = (digit: string): string => String.fromCharCode(97 + parseInt(digit, 26));
  return Array.from({ length: count }, (_, index) =>
    index.toString(26).padStart(7, '0').replaceAll(/./g, toLetter),
  );
}

/** Processor time, which other programs disturb less than the clock, and the rise in peak memory. */
function measureHere(path: string): Cost {
  const bytes = readFileSync(path);
  const before = process.resourceUsage();
  const result = readWordList(bytes);
  const after = process.resourceUsage();
  return {
    words: result.outcome === 'read' ? result.words.length : 0,
    milliseconds: (after.userCPUTime - before.userCPUTime) / 1000,
    megabytes: (after.maxRSS - before.maxRSS) / 1024,
  };
}

/** In a new process, because peak memory never goes down again. */
function measure(path: string, count: number): Cost {
  const args = [fileURLToPath(import.meta.url), path];
  const cost = JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })) as Cost;
  if (cost.words !== count) throw new Error(`Read ${cost.words} words, not ${count}.`);
  return cost;
}

function compare(folder: string, name: string, layOut: (words: string[]) => string): Figure[] {
  const pathOf = (count: number): string => join(folder, `${count}.txt`);
  for (const count of [SMALL, LARGE]) writeFileSync(pathOf(count), layOut(makeWords(count)));
  const runs = Array.from({ length: RUNS }, () => ({
    small: measure(pathOf(SMALL), SMALL),
    large: measure(pathOf(LARGE), LARGE),
  }));
  return (['milliseconds', 'megabytes'] as const).map((unit) => {
    const small = median(runs.map((run) => run.small[unit]));
    const large = median(runs.map((run) => run.large[unit]));
    return {
      section: 'words',
      label: `Ten times the words, ${name}`,
      ratio: large / small,
      highestRatio: HIGHEST_RATIO,
      amounts: `${large.toFixed(0)} of ${small.toFixed(0)} ${unit}`,
    };
  });
}

/** The worst comes first. */
function compareAll(): Figure[] {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-notebook-'));
  try {
    return Object.entries(LAYOUTS)
      .flatMap(([name, layOut]) => compare(folder, name, layOut))
      .sort((one, other) => other.ratio - one.ratio);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [, , fileToMeasure] = process.argv;
console.log(JSON.stringify(fileToMeasure ? measureHere(fileToMeasure) : compareAll()));
