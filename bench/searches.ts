// The files that the search is timed on, with their lessons' checks.
import type { LessonChecks } from '../src/assignments/lesson-checks.ts';
import { checksOf } from '../src/course/exercises.ts';
import { createNodePython } from '../src/python/node/node-python.ts';
import { DEFAULT_SETTINGS } from '../src/settings/settings.ts';
import { STUCK_FILES } from '../test/advice/faulty-files.ts';
import { RIGHT_GAME, SEVERAL_SLIPS } from '../test/advice/several-slips.ts';
import { FOLDERS, folderOf } from '../test/lesson-files.ts';

export interface Search {
  readonly source: string;
  readonly checks: LessonChecks;
}

export interface Searches {
  /** With one slip each. */
  readonly stuck: readonly Search[];
  /** With two or three slips each. */
  readonly several: readonly Search[];
  /** No small edit mends it, so its search spends the whole budget. */
  readonly hopeless: Search;
}

export async function listSearches(): Promise<Searches> {
  const python = createNodePython();
  const context = { run: python.run, settings: DEFAULT_SETTINGS, files: {} };
  async function searchIn(lesson: string, source: string): Promise<Search> {
    const checks = await checksOf(folderOf(lesson), FOLDERS, context);
    if (!checks) throw new Error(`The lesson ${lesson} has no checks.`);
    return { source, checks };
  }
  const hopeless = RIGHT_GAME.replace(
    'if guess in word:',
    "if ord(guess) % 2 > len('vowel') // 9:",
  );
  try {
    return {
      stuck: await Promise.all(STUCK_FILES.map(({ lesson, source }) => searchIn(lesson, source))),
      several: await Promise.all(
        SEVERAL_SLIPS.map(({ lesson, source }) => searchIn(lesson, source)),
      ),
      hopeless: await searchIn('end-game', hopeless),
    };
  } finally {
    python.stop();
  }
}
