import type { Page } from '@playwright/test';
import { button, listedMoves, status } from './support/games';
import { playMove, startChess, tapMove } from './support/play';
import { expect, PHONE, test } from './support/site';

const clock = (page: Page, side: string) => page.locator(`.player-bar[data-side=${side}] .clock`);

async function secondsLeft(page: Page, side: string): Promise<number> {
  const [minutes = 0, seconds = 0] = (await clock(page, side).innerText()).split(':').map(Number);
  return 60 * minutes + seconds;
}

test('with no server, the computer is played in two tabs and on a full disk', async ({ page, context, site }) => {
  await startChess(page, site.at('/'));
  const other = await context.newPage();
  await other.goto(page.url());
  await playMove(page, 'e2e4');
  await expect(listedMoves(other)).toHaveCount(2);
  await other.close();

  await test.step('a move that cannot be saved stays on the board until it can', async () => {
    const restore = await page.evaluateHandle(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('no room', 'QuotaExceededError');
      };
      return () => (IDBObjectStore.prototype.put = put);
    });
    await page.locator('.turn-line.mine').waitFor();
    await tapMove(page, 'a2a3');
    await expect(status(page)).toContainText('no room left');
    await expect(listedMoves(page)).toHaveCount(2);
    await restore.evaluate((undo) => void undo());
    await button(page, 'Confirm move').click();
    await expect(listedMoves(page)).toHaveCount(4);
  });

  await test.step('what needs a server is absent', async () => {
    await button(page, 'More').click();
    await expect(button(page, 'Download PGN')).toBeVisible();
    await expect(page.getByText('Invite spectators')).toHaveCount(0);
    await page.goto(site.at('/'));
    await expect(page.locator('.game-row')).toContainText('Your turn');
    await expect(page.getByText('Open challenges')).toHaveCount(0);
  });
});

test('a local clock stands still while the game is closed, and keeps what it had counted', async ({ page, site }) => {
  await page.clock.install();
  await startChess(page, site.at('/'), 'Same screen', '20+10');
  await playMove(page, 'e2e4');
  await playMove(page, 'e9e7');
  await page.clock.runFor(30_000);
  const game = page.url();
  const before = await secondsLeft(page, 'first');
  expect(before).toBeLessThanOrEqual(20 * 60 - 30);

  await page.goto(site.at('/games'));
  await page.locator('.game-row').waitFor();
  await page.clock.fastForward('02:00:00');
  await page.goto(game);
  await page.reload();
  await expect(status(page)).toContainText('to move');
  expect(await secondsLeft(page, 'first')).toBeLessThanOrEqual(before);
  expect(await secondsLeft(page, 'first')).toBeGreaterThan(before - 60);
});

test('a small phone shows both players and the status in Russian, and the game above the cards', async ({
  newVisitor,
  site,
}) => {
  const page = await newVisitor({ ...PHONE, locale: 'ru-RU', viewport: { width: 320, height: 568 } });
  await page.goto(site.at('/'));
  await button(page, 'Играть: Улей').click();
  await page.getByRole('radio', { name: '10+5' }).check();
  await button(page, 'Начать партию').click();
  await expect(status(page)).toContainText('Ваш ход');

  for (const viewport of [page.viewportSize() ?? PHONE.viewport, { width: 740, height: 340 }]) {
    await page.setViewportSize(viewport);
    for (const part of await page.locator('.player-name, .player-details, .turn-line, .board-controls').all()) {
      await expect(part).toBeInViewport({ ratio: 0.98 });
      expect(await part.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    }
    const [line, toolbar] = await Promise.all(
      ['.turn-line', '.board-controls'].map((part) =>
        page.locator(part).evaluate((box) => box.getBoundingClientRect()),
      ),
    );
    expect(line?.bottom).toBeLessThanOrEqual(toolbar?.top ?? 0);
  }

  await page.setViewportSize(PHONE.viewport);
  await page.goto(site.at('/'));
  await expect(page.locator('.game-row')).toBeInViewport({ ratio: 1 });
});
