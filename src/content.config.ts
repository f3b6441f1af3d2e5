import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';
import { z } from 'zod';

const lessons = defineCollection({
  loader: glob({ base: 'src/content/lessons', pattern: '*/index.mdx' }),
  schema: z.object({
    title: z.string(),
    /** Completes the sentence "By the end you can …". */
    goal: z.string(),
  }),
});

export const collections = { lessons };
