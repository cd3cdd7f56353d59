import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

/** `npm run benchmark` prints the figures of docs/browser.md. It asserts no speed. */
export default defineConfig({
  ...tests,
  testDir: '.',
  workers: 1,
  outputDir: '../target/benchmark',
  globalSetup: '../e2e/support/setup.ts',
  timeout: 180_000,
  expect: { timeout: 120_000 },
  use: { ...tests.use, serviceWorkers: 'allow', viewport: { width: 390, height: 760 } },
});
