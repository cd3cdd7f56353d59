import type { Page } from '@playwright/test';
import { test } from '../e2e/support/site';
import { GAMES, megabytes, slowCpuFourTimes } from './measures';
import { SlowHost } from './SlowHost';

/**
 * Presses each control as soon as it appears, and waits for the last.
 * Playwright's own waiting would be slowed with the page, and counted.
 */
function pressInTurn(page: Page, paths: string[]): Promise<number> {
  return page.evaluate(async (paths) => {
    const frame = () => new Promise(requestAnimationFrame);
    const find = (path: string) => document.evaluate(path, document).iterateNext() as HTMLElement | null;
    for (const path of paths) {
      while (!find(path)) await frame();
      if (path !== paths.at(-1)) find(path)?.click();
      await frame();
    }
    return performance.now();
  }, paths);
}

// The computer moves first, so the figures include its Worker and its network.
for (const { name } of GAMES) {
  test(`${name}: first visit to first move`, async ({ page, site }) => {
    const host = await SlowHost.serve(site.folder);
    try {
      await slowCpuFourTimes(page);
      await page.goto(host.url, { waitUntil: 'commit' });
      const millis = await pressInTurn(page, [
        `//button[@aria-label="Play ${name}"]`,
        '//fieldset[legend="Your side"]//label[2]/input',
        '//dialog//button[@type="submit"]',
        '//*[contains(@class, "move-list")]//button',
      ]);
      console.log(`${name}: first move after ${(millis / 1000).toFixed(1)} s and ${megabytes(host.bytesSent)}`);
    } finally {
      host.close();
    }
  });
}
