import { expect, test } from 'vitest';
import { sourceOfPuzzle } from '../../src/assignments/puzzle.ts';
import { shufflePuzzle, solvedPuzzle } from '../../src/course/make-puzzle.ts';
import { startingFile } from '../../src/course/starting-file.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { checkLesson } from '../checker/support.ts';
import { FOLDERS, lessonFile } from '../lesson-files.ts';

test.each(FOLDERS.filter(({ hasExercise, stopsWith }) => hasExercise && !stopsWith))(
  'the puzzle of $slug fails its checks as it is dealt',
  async (lesson) => {
    const { source } = startingFile(lesson, FOLDERS, DEFAULT_SETTINGS);
    const dealt = shufflePuzzle(solvedPuzzle(source, lessonFile(lesson.slug, 'solution')));
    expect((await checkLesson(lesson.slug, sourceOfPuzzle(dealt))).verdict).toBe('fail');
  },
);
