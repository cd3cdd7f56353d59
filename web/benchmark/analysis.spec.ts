import { readFileSync } from 'node:fs';
import type { Browser, Page } from '@playwright/test';
import { askPosition, cell } from '../e2e/support/board';
import { expect, test } from '../e2e/support/site';
import { footprint } from '../src/games/dao/position/geometry';
import type { Move } from '../src/wire';
import { GAMES, megabytes, slowCpuFourTimes } from './measures';

const TAPS = 7;
const STEPS = 20;
const STEP_MILLIS = 400;

const engineThinks = (page: Page) => expect(page.locator('.engine-lines li').first()).toContainText(/\d/);

/** A tap on one of a giant's own cells only selects it. */
const takesTwoTaps = ({ action, from, to }: Move) =>
  from && to && !(action.startsWith('G') && footprint(from).includes(to));

/** From the pointer's going down to the end of the first frame that shows the piece on its way. */
async function timeTap(page: Page, to: string): Promise<number> {
  const watch = await page.evaluateHandle(() => {
    const millis = new Promise<number>((resolve) => {
      const follow = async ({ timeStamp }: Event) => {
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector('[data-travelling]'));
        setTimeout(() => resolve(performance.now() - timeStamp));
      };
      addEventListener('pointerdown', (event) => void follow(event), { once: true, capture: true });
    });
    return { millis };
  });
  await cell(page, to).click();
  const millis = await watch.evaluate(({ millis }) => millis);
  await expect(page.locator('[data-travelling]')).toHaveCount(0);
  return millis;
}

/** Plays moves that take two taps, each while the engine thinks, and gives the time of each second tap. */
async function playAndTime(page: Page, ruleset: string): Promise<number[]> {
  const actions: string[] = [];
  const times: number[] = [];
  while (times.length < TAPS) {
    const { view } = await askPosition(page, { ruleset, actions });
    const { action, from, to } = view.moves.find(takesTwoTaps) ?? {};
    if (!action || !from || !to) throw new Error(`no move takes two taps after ${actions.join(' ')}`);
    if (view.turnStart) await engineThinks(page);
    await cell(page, from).click();
    await expect(cell(page, to)).toBeAttached();
    times.push(await timeTap(page, to));
    actions.push(action);
  }
  return times.sort((a, b) => a - b);
}

/** The largest tab's private memory, which Chromium's task manager calls its footprint. Only Linux tells it so. */
async function tabMemory(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const bytesOf = (id: number) =>
    1024 * Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]);
  return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => bytesOf(id)));
}

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

for (const { id, name } of GAMES) {
  test(`${name}: tap to piece moved`, async ({ page, site }) => {
    await page.goto(site.at(`/analysis/new/${id}`));
    await engineThinks(page);
    await slowCpuFourTimes(page);
    const times = (await playAndTime(page, id)).map(Math.round);
    console.log(`${name}: a piece moves ${times[TAPS >> 1]} ms after a tap, and ${times.at(-1)} ms at worst`);
  });

  test(`${name}: memory during analysis`, async ({ browser, page, site }) => {
    test.skip(process.platform !== 'linux', 'memory is read from /proc');
    await page.goto(site.at(`/analysis/new/${id}`));
    await engineThinks(page);
    await page.waitForTimeout(STEPS * STEP_MILLIS);
    const steady = await tabMemory(browser);
    await playAndTime(page, id);
    let peak = 0;
    for (let step = 0; step < STEPS; step++) {
      await page.evaluate(() => (document.activeElement as HTMLElement | null)?.blur());
      await page.keyboard.press(step % 2 ? 'ArrowRight' : 'ArrowLeft');
      await page.waitForTimeout(STEP_MILLIS);
      peak = Math.max(peak, await tabMemory(browser));
    }
    console.log(
      `${name}: the tab holds ${megabytes(steady)}, and up to ${megabytes(peak)} while stepping through moves`,
    );
  });
}
