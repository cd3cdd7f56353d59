import { test as base, expect, type BrowserContext, type BrowserContextOptions, type Page } from '@playwright/test';

export { expect };

export const PHONE = { viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true };

interface Fixtures {
  /** Uncaught errors and breaches of the content security policy. Any of them fails the test. */
  faults: string[];
  /** A page in another browser, with a player key of its own. */
  newVisitor: (options?: BrowserContextOptions) => Promise<Page>;
}

function watch(context: BrowserContext, faults: string[]) {
  context.on('weberror', (thrown) => faults.push(thrown.error().stack ?? thrown.error().message));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
}

export const test = base.extend<Fixtures>({
  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      watch(context, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  newVisitor: async ({ browser, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      contexts.push(context);
      watch(context, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});
