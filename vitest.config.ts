import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const MOCKING = 'test/cli/library.test.ts';

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        // These share their modules, and so their Python, with the files before them.
        test: {
          include: ['test/**/*.test.ts'],
          exclude: ['test/slow/**', MOCKING],
          isolate: false,
        },
      },
      { extends: true, test: { include: [MOCKING] } },
    ],
    // On two cores the default is one, and many tests only wait for a Python process.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    setupFiles: ['test/seed-properties.ts'],
    // Generous, because starting Python takes seconds on a busy machine. No test measures speed.
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
