import type { Page } from '@playwright/test';

export const GAMES = [
  { id: 'hive', name: 'Hive' },
  { id: 'dao', name: 'Dao Shi Xiang' },
  { id: 'vasarely', name: 'Vasarely Chess' },
];

export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;

/** Chromium slows the page's own thread, and has no way to slow a Worker's. */
export async function slowCpuFourTimes(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}
