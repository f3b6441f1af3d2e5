import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/slow/**'],
    setupFiles: ['test/seed-properties.ts'],
    // Generous, because starting Python takes seconds on a busy machine. No test measures speed.
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
