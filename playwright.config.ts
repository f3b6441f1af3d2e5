import { defineConfig } from '@playwright/test';
import { findQuickestChromium } from './scripts/find-chromium.ts';
import { BASE_PATH, PORT } from './test/e2e/support/site.ts';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './test/e2e/support/start-site.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, because starting Python takes seconds on a busy machine. No test measures speed.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: {
    baseURL: `http://127.0.0.1:${PORT}${BASE_PATH}`,
    actionTimeout: 45_000,
    launchOptions: {
      executablePath: findQuickestChromium(),
      args: [
        // Test machines have no graphics card, and imitating one is slower than going without.
        '--disable-gpu',
        // Optimising Python takes seconds, which a short test never wins back.
        '--js-flags=--liftoff-only',
      ],
    },
  },
});
