import { lessonAssignment } from '../src/assignments/lesson-checks.ts';
import { checkProgram } from '../src/checker/check-program.ts';
import { locateFault } from '../src/advice/locate.ts';
import { createBrowserPython } from '../src/python/browser/browser-python.ts';
import { programOf } from '../src/python/program.ts';
import { DEFAULT_SETTINGS, WORD_FILE } from '../src/settings/settings.ts';
import { median } from './median.ts';
import type { Search, Searches } from './searches.ts';

interface Timed {
  readonly milliseconds: number;
  readonly shareSpent: number;
}

/** From the end of each file's check. */
async function timeSearches(
  choose: (searches: Searches) => readonly Search[],
  wordList: string,
): Promise<Timed[]> {
  const searches = (await (await fetch('searches.json')).json()) as Searches;
  const { run } = createBrowserPython(new URL('python/', location.href).href);
  const times: Timed[] = [];
  for (const { source, checks } of choose(searches)) {
    let shareSpent = 0;
    const onProgress = (share: number): void => void (shareSpent = share);
    const context = {
      run,
      settings: DEFAULT_SETTINGS,
      files: { [WORD_FILE]: wordList },
      onProgress,
    };
    const [assignment, program] = [lessonAssignment(checks), programOf('hangman.py', source)];
    const report = await checkProgram(assignment, program, context);
    if (report.verdict !== 'fail') throw new Error('A faulty file did not fail.');
    const start = performance.now();
    await locateFault(assignment, program, report, context);
    times.push({ milliseconds: performance.now() - start, shareSpent });
  }
  return times;
}

export async function medianSearch({ wordList }: { wordList: string }): Promise<number> {
  const times = await timeSearches(({ stuck }) => stuck, wordList);
  return median(times.map(({ milliseconds }) => milliseconds));
}

export async function medianOfSeveralSlips({ wordList }: { wordList: string }): Promise<number> {
  const times = await timeSearches(({ several }) => several, wordList);
  return median(times.map(({ milliseconds }) => milliseconds));
}

export async function slowestSearch({ wordList }: { wordList: string }): Promise<number> {
  const times = await timeSearches(({ hopeless, several }) => [hopeless, ...several], wordList);
  if (times[0]?.shareSpent !== 1) throw new Error('The search did not spend its whole budget.');
  return Math.max(...times.map(({ milliseconds }) => milliseconds));
}
