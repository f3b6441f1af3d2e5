// For pages and layouts, at build time: importing this from an island would publish the answers.
import { lessonsIn, readPython, type LessonFolder } from './lesson-folders.ts';
import { loadCourse } from './load-course.ts';

const { settings, words, folders } = loadCourse();
export { settings, words };

export interface Lesson extends LessonFolder {
  /** Its place in this course, counting from 1. */
  readonly number: number;
}

/** The lessons of this course, in the order of their folders. */
export function courseLessons(): Lesson[] {
  return lessonsIn(folders, settings).map((lesson, index) => ({ ...lesson, number: index + 1 }));
}

export function lessonNamed(slug: string | undefined): Lesson {
  const lesson = courseLessons().find((candidate) => candidate.slug === slug);
  if (!lesson) throw new Error(`No lesson in this course has the slug "${slug}".`);
  return lesson;
}

export function lessonPython(slug: string, fileName: string): string {
  return readPython(lessonNamed(slug), fileName, settings);
}
