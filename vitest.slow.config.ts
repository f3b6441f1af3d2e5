import { defineConfig } from 'vitest/config';

const TEN_MINUTES = 600_000;

export default defineConfig({
  test: {
    include: ['test/slow/**/*.test.ts'],
    setupFiles: ['test/seed-properties.ts'],
    // These build the site and drive browsers, and two builds at once would share Astro's cache.
    fileParallelism: false,
    testTimeout: TEN_MINUTES,
    hookTimeout: TEN_MINUTES,
  },
});
