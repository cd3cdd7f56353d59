import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import site from './vite.config.ts';

// The headless shell handles no WebAssembly trap by a signal, so without the second flag a trap would crash the page.
const args = ['--no-proxy-server', '--disable-features=WebAssemblyTrapHandler'];

/** The stores' contract tests run in Chromium, which has IndexedDB and Workers. `e2e/store.spec.ts` starts them. */
export default defineConfig({
  ...site,
  optimizeDeps: { entries: 'src/**/*.contract.ts' },
  test: {
    include: ['src/**/*.contract.ts'],
    testTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    // The tests of one file take turns at being this browser's player.
    fileParallelism: false,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: playwright({ launchOptions: { executablePath: process.env.CHROMIUM, args } }),
      instances: [{ browser: 'chromium' }],
    },
  },
});
