import { defineConfig } from '@playwright/test';
import { CLUB_HOST } from './e2e/support/server';

export default defineConfig({
  testDir: 'e2e',
  outputDir: 'target/e2e',
  globalSetup: './e2e/support/setup.ts',
  workers: 2,
  reporter: 'list',
  forbidOnly: process.env.CI === 'true',
  // Generous, because they only bound a failure, and a busy machine must not cause one.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: process.env.IGROTEKA_URL,
    locale: 'en-GB',
    actionTimeout: 30_000,
    // A service worker would fetch the whole site for every test. Those that test it ask for one.
    serviceWorkers: 'block',
    trace: 'off',
    screenshot: 'only-on-failure',
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-proxy-server',
        `--host-resolver-rules=MAP ${CLUB_HOST} 127.0.0.1`,
      ],
    },
  },
});
