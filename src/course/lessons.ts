// For pages and layouts, at build time.
import { getCollection, type CollectionEntry } from 'astro:content';
import { LAST_CORE_LESSON } from '../settings/settings.ts';
import { settings } from './course.ts';

export interface Lesson {
  /** Its place in this course, counting from 1. */
  readonly number: number;
  readonly slug: string;
  readonly title: string;
  readonly entry: CollectionEntry<'lessons'>;
}

/** The lessons of this course, in the order of their folders. */
export async function courseLessons(): Promise<Lesson[]> {
  const entries = await getCollection('lessons');
  return entries
    .toSorted((first, second) => first.id.localeCompare(second.id))
    .map((entry) => ({ entry, slug: entry.id.replace(/^\d+-/, ''), title: entry.data.title }))
    .filter(({ slug }, index) => index < LAST_CORE_LESSON || settings.extraLessons.includes(slug))
    .map((lesson, index) => ({ ...lesson, number: index + 1 }));
}

export async function lessonNamed(slug: string | undefined): Promise<Lesson> {
  const lesson = (await courseLessons()).find((candidate) => candidate.slug === slug);
  if (!lesson) throw new Error(`No lesson in this course has the slug "${slug}".`);
  return lesson;
}
