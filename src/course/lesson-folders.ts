import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { CASES, STARTER } from '../assignments/cases/case.ts';
import type { Settings } from '../settings/settings.ts';
import { refuse } from '../words/input-error.ts';
import { parseCourseFile, readWith } from './course-file.ts';
import { fillSettings } from './fill-settings.ts';

export const LESSONS_FOLDER = 'src/content/lessons';
const LESSON_FILE = 'index.mdx';
const FOLDER_NAME = /^(?<place>\d\d[a-z]?)-(?<slug>[a-z\d]+(-[a-z\d]+)*)$/;
const FILE_NAME = 'a name of small letters, digits and _, such as hangman.py';

const text = z.string('one line of text');
const names = z.array(text, 'a list of names, such as [one, two]').default([]);

const FRONT_MATTER = z.object(
  {
    title: text,
    /** Completes the sentence "By the end you can …". */
    goal: text,
    /** Every course has it. */
    core: z.stringbool('true or false').default(false),
    /** Slugs. A course has this lesson when it has all of those. */
    continues: names,
    /** The game whose page links here. */
    game: text.optional(),
    file: text.regex(/^[a-z][a-z\d_]*\.py$/, FILE_NAME).optional(),
    assignment: text.optional(),
    /** The assignment's checks, or parts of them, that this lesson is the first to ask for. */
    adds: names,
    /** The error that the reader is to meet, in an exercise that is only to run the starter. */
    stopsWith: text.optional(),
  },
  'a title and a goal between two lines of ---',
);

export interface LessonFolder extends Omit<z.output<typeof FRONT_MATTER>, 'file'> {
  readonly slug: string;
  /** The start of the folder's name, which sets the order. */
  readonly place: string;
  readonly path: string;
  /** The name that the student's work is saved under. Lessons that grow one file share it. */
  readonly file: string;
  readonly hasExercise: boolean;
}

function readFolder(root: string, name: string): LessonFolder {
  const path = join(root, name);
  const { place, slug } = FOLDER_NAME.exec(name)?.groups ?? {};
  if (!place || !slug) {
    refuse(path, 'this name', 'two digits, then small letters and hyphens, such as 12-my-lesson');
  }
  const page = join(path, LESSON_FILE);
  if (!existsSync(page)) {
    refuse(path, `no ${LESSON_FILE}`, `a folder with the lesson in a file named ${LESSON_FILE}`);
  }
  const source = readFileSync(page, 'utf8');
  const head = /^\s*---[^]*?(?=^---)/my.exec(source)?.[0] ?? '';
  const { file, ...matter } = readWith(parseCourseFile(head, page), FRONT_MATTER);
  const hasExercise = /^\s*<Exercise\b/m.test(source.replaceAll(/^```[^]*?^```/gm, ''));
  const saved = file?.replace(/\.py$/, '').replaceAll('_', '-') ?? slug;
  return { ...matter, slug, place, path, file: saved, hasExercise };
}

/** Every lesson in order. Throws at a mistake that would leave one out without a word. */
export function readLessonFolders(project = '.'): LessonFolder[] {
  const root = join(project, LESSONS_FOLDER);
  const folders = readdirSync(root).filter((name) => !name.startsWith('.'));
  const lessons = folders.sort().map((name) => readFolder(root, name));
  const lastCore = lessons.findLast(({ core }) => core)?.place ?? '';
  for (const [index, { path, place, slug, core, continues }] of lessons.entries()) {
    const earlier = lessons.slice(0, index);
    if (!core && place <= lastCore) {
      refuse(path, `the number ${place}`, `a number above ${lastCore} for a lesson that you add`);
    }
    const namesake = earlier.find((other) => other.slug === slug);
    if (namesake) {
      refuse(path, `the same name as ${namesake.path}`, 'a different name for each lesson');
    }
    const unknown = continues.find((name) => !earlier.some((other) => other.slug === name));
    if (unknown) refuse(pageOf({ path }), `continues "${unknown}"`, 'an earlier lesson’s name');
  }
  return lessons;
}

export function pageOf({ path }: Pick<LessonFolder, 'path'>): string {
  return join(path, LESSON_FILE);
}

/** Whether it is for `extraLessons` to say that a course has this lesson. */
export function isExtra({ core, continues }: LessonFolder): boolean {
  return !core && continues.length === 0;
}

export function lessonsIn(folders: readonly LessonFolder[], settings: Settings): LessonFolder[] {
  const isIn = (lesson: LessonFolder): boolean =>
    isExtra(lesson)
      ? settings.extraLessons.includes(lesson.slug)
      : folders.filter(({ slug }) => lesson.continues.includes(slug)).every(isIn);
  return folders.filter(isIn);
}

/** The lessons that edit the same file as this one, up to and including it. */
export function lessonsSoFar<Lesson extends LessonFolder>(
  lesson: LessonFolder,
  lessons: readonly Lesson[],
): Lesson[] {
  const end = lessons.findIndex(({ slug }) => slug === lesson.slug) + 1;
  return lessons.slice(0, end).filter(({ file }) => file === lesson.file);
}

/** A Python file from a lesson's folder, with the course's settings filled in. */
export function readPython({ path }: LessonFolder, name: string, settings: Settings): string {
  const file = join(path, name);
  // An assignment's folder needs no starter to become a lesson.
  if (!existsSync(file) && name === STARTER && existsSync(join(path, CASES))) return '';
  if (!existsSync(file)) refuse(file, 'no such file', 'a file of this name, which the lesson uses');
  return fillSettings(readFileSync(file, 'utf8').replaceAll('\r\n', '\n'), settings, file);
}
