import { defineConfig } from '@playwright/test';
import quick from './playwright.config.ts';

export default defineConfig(quick, {
  testDir: 'test/slow',
  timeout: 600_000,
  // With the optimiser on, as students have it.
  use: { launchOptions: { ...quick.use?.launchOptions, args: ['--disable-gpu'] } },
});
