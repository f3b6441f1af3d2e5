import type { Figure } from './figure.ts';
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

/** Each of these already times many files, and takes too long to repeat. */
const TIMED_ONCE = ['search', 'large-class'];

const BUDGETS: readonly Budget[] = [
  {
    section: 'first-output',
    label: 'First output at 10 Mbit/s, against stock',
    measured: { name: 'firstOutput', link: 'slow' },
    baseline: { name: 'stockFirstOutput', link: 'slow' },
    highestRatio: 0.5,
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
    measured: { name: 'nextLesson', link: 'slow' },
    baseline: STOCK_START_UP,
    highestRatio: 0.15,
  },
  {
    section: 'check',
    label: 'Checking hangman the moment Python is up',
    measured: { name: 'check', link: 'fast' },
    baseline: STOCK_START_UP,
    highestRatio: 0.08,
  },
  ...(['hangman', 'reveal', 'supplies'] as const).map((assignment): Budget => ({
    section: 'check',
    label: `Checking ${assignment} after a pause`,
    measured: { name: 'check', link: 'fast', assignment, pauseMs: TYPING_MS },
    baseline: STOCK_START_UP,
    highestRatio: assignment === 'hangman' ? 0.06 : 0.25,
  })),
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
    highestRatio: 0.03,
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

/** The trials take turns, so that a slow spell of the machine falls on all of them. */
export async function benchPython(sections: readonly string[], runs: number): Promise<Figure[]> {
  const budgets = BUDGETS.filter(({ section }) => sections.includes(section));
  if (budgets.length === 0) return [];
  const times = new Map<Trial, number[]>();

  const stopwatch = await openStopwatch(sections.includes('search'));
  try {
    for (let run = 0; run < runs; run++) {
      console.error(`Chromium ${stopwatch.browserVersion}, run ${run + 1} of ${runs}.`);
      const trials = budgets.flatMap(({ section, baseline, measured }) =>
        run > 0 && TIMED_ONCE.includes(section) ? baseline : [baseline, measured],
      );
      for (const trial of new Set(trials)) {
        times.set(trial, [...(times.get(trial) ?? []), await stopwatch.time(trial)]);
      }
    }
  } finally {
    await stopwatch.close();
  }

  return budgets.map(({ section, label, measured, baseline, per = 1, highestRatio }) => {
    const ours = median(times.get(measured) ?? []) / per;
    const theirs = median(times.get(baseline) ?? []);
    const amounts = `${ours.toFixed(0)} of ${theirs.toFixed(0)} ms`;
    return { section, label, ratio: ours / theirs, highestRatio, amounts };
  });
}
