import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';
import { LESSONS_FOLDER } from './course/lesson-folders.ts';

const lessons = defineCollection({
  loader: glob({ base: LESSONS_FOLDER, pattern: '*/index.mdx' }),
});

export const collections = { lessons };
