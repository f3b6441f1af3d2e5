import { median } from './median.ts';
import { openStopwatch, type Trial } from './stopwatch.ts';

interface Budget {
  readonly section: string;
  readonly label: string;
  readonly measured: Trial;
  readonly baseline: Trial;
  /** The measured time is shared among this many. */
  readonly per?: number;
  readonly highestRatio: number;
}

const STOCK_START_UP: Trial = { name: 'stockFirstOutput', link: 'fast' };
const SMALL_CLASS: Trial = { name: 'mark', link: 'fast', fileCount: 100 };

/** The least that a student takes to read a task and type a line. */
const TYPING_MS = 5000;

const BUDGETS: readonly Budget[] = [
  {
    section: 'first-output',
    label: 'First output at 10 Mbit/s, against stock',
    measured: { name: 'firstOutput', link: 'slow' },
    baseline: { name: 'stockFirstOutput', link: 'slow' },
    highestRatio: 0.55,
  },
  {
    section: 'start-up',
    label: 'Start-up alone, against stock',
    measured: { name: 'firstOutput', link: 'fast' },
    baseline: STOCK_START_UP,
    highestRatio: 0.5,
  },
  {
    section: 'next-lesson',
    label: 'The next lesson, against stock start-up',
    measured: { name: 'outputSinceArrival', link: 'slow', before: 'firstOutput' },
    baseline: STOCK_START_UP,
    highestRatio: 0.15,
  },
  ...(['hangman', 'reveal', 'supplies'] as const).map((assignment): Budget => ({
    section: 'check',
    label: `Checking ${assignment}, against stock start-up`,
    measured: { name: 'check', link: 'fast', assignment, pauseMs: TYPING_MS },
    baseline: STOCK_START_UP,
    highestRatio: assignment === 'hangman' ? 0.06 : 0.25,
  })),
  {
    section: 'check',
    label: 'Checking hangman the moment Python is up',
    measured: { name: 'check', link: 'fast' },
    baseline: STOCK_START_UP,
    highestRatio: 0.25,
  },
  {
    section: 'search',
    label: 'The median search, against stock start-up',
    measured: { name: 'medianSearch', link: 'fast' },
    baseline: STOCK_START_UP,
    highestRatio: 0.5,
  },
  {
    section: 'search',
    label: 'The median with several slips, against the same',
    measured: { name: 'medianOfSeveralSlips', link: 'fast' },
    baseline: STOCK_START_UP,
    highestRatio: 0.3,
  },
  {
    section: 'search',
    label: 'The slowest search, against the same',
    measured: { name: 'slowestSearch', link: 'fast' },
    baseline: STOCK_START_UP,
    highestRatio: 2,
  },
  {
    section: 'slips',
    label: 'The slips of 200 lines, against start-up',
    measured: { name: 'slips', link: 'fast', assignment: 'supplies' },
    baseline: STOCK_START_UP,
    highestRatio: 0.02,
  },
  {
    section: 'marking',
    label: 'One file of 100, against stock start-up',
    measured: SMALL_CLASS,
    baseline: STOCK_START_UP,
    per: SMALL_CLASS.fileCount,
    highestRatio: 0.04,
  },
  {
    section: 'large-class',
    label: '1,000 files, against 100',
    measured: { name: 'mark', link: 'fast', fileCount: 1000 },
    baseline: SMALL_CLASS,
    highestRatio: 12,
  },
];

export const PYTHON_SECTIONS = [...new Set(BUDGETS.map(({ section }) => section))];

/** Prints each section's ratio, and returns whether all were within their budgets. */
export async function benchPython(sections: readonly string[], runs: number): Promise<boolean> {
  const budgets = BUDGETS.filter(({ section }) => sections.includes(section));
  if (budgets.length === 0) return true;
  const trials = new Set(budgets.flatMap(({ baseline, measured }) => [baseline, measured]));
  const times = new Map<Trial, number[]>([...trials].map((trial) => [trial, []]));

  const stopwatch = await openStopwatch();
  console.log(`Chromium ${stopwatch.browserVersion}, median of ${runs} interleaved runs.`);
  try {
    for (let run = 0; run < runs; run++) {
      for (const [trial, taken] of times) taken.push(await stopwatch.time(trial));
    }
  } finally {
    await stopwatch.close();
  }

  const verdicts = budgets.map(({ label, measured, baseline, per = 1, highestRatio }) => {
    const ours = median(times.get(measured) ?? []) / per;
    const theirs = median(times.get(baseline) ?? []);
    const isWithin = ours / theirs <= highestRatio;
    const figures = `${ours.toFixed(0)} of ${theirs.toFixed(0)} ms, limit ${highestRatio}x`;
    const ratio = `${(ours / theirs).toFixed(2)}x`.padStart(6);
    console.log(`${label.padEnd(42)}${ratio}  ${figures}${isWithin ? '' : '  MISSED'}`);
    return isWithin;
  });
  return verdicts.every(Boolean);
}
