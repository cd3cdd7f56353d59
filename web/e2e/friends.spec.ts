import type { Page, Route } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expect, PHONE, test } from './support/fixtures';
import { button, currentGame, listedMoves, openGame, playTurn, status } from './support/games';

const seat = (page: Page, side: string) => page.locator(`.player-bar[data-side=${side}]`);

async function accept(guest: Page, link: string, name: string) {
  await guest.goto(link);
  await guest.getByLabel('Your name').fill(name);
  await button(guest, 'Accept and play').click();
  await guest.waitForURL(/\/game\//);
}

test('two friends play over a link, one of them on a phone over plain HTTP', async ({ page: host, newVisitor }) => {
  const guest = await newVisitor(PHONE);
  const watcher = await newVisitor();
  await host.goto('/');
  await button(host, 'Play Vasarely Chess').click();
  await host.getByRole('radio', { name: 'Friend' }).check();
  await host.getByRole('radio', { name: '10+5' }).check();
  await host.getByLabel('Your name').fill('Anna');
  await button(host, 'Create the invitation').click();
  await expect(host.getByRole('img', { name: /QR/ })).toBeVisible();
  const link = await host.getByLabel('Invitation link').inputValue();
  await expectAccessible(host);

  await test.step('looking at the invitation takes no seat, and the first to accept does', async () => {
    await watcher.goto(link);
    await watcher.reload();
    await expect(watcher.getByRole('heading')).toHaveText('Anna invites you to play');
    await expectAccessible(watcher);
    await accept(guest, link, 'Boris');
    expect(await guest.evaluate(() => isSecureContext)).toBe(false);
    await button(watcher, 'Accept and play').click();
    await watcher.getByRole('link', { name: 'Watch the game' }).click();
    await expect(seat(host, 'second')).toContainText(/Boris.*online/);
  });

  await test.step('all three see each move, and nobody gets help', async () => {
    await playTurn(host, 'e2e4');
    await expect(guest).toHaveTitle(/Your turn/);
    await expect(seat(host, 'second').getByRole('timer')).toHaveText(/^9:/);
    await playTurn(guest, 'e9e7');
    await expect(listedMoves(watcher)).toHaveCount(2);
    await expect(button(watcher, 'Resign')).toHaveCount(0);
    await expect(host.getByRole('main').getByText(/Hint|Show threats|Analyse|Review/)).toHaveCount(0);
  });

  await test.step('a dropped connection shows, mends and catches up', async () => {
    await guest.context().setOffline(true);
    await expect(guest.getByText('Connection lost')).toBeVisible();
    await playTurn(host, 'd2d4');
    await expect(listedMoves(guest)).toHaveCount(2);
    await guest.context().setOffline(false);
    await expect(listedMoves(guest)).toHaveCount(3);
    await expect(guest.getByText('Connection lost')).toBeHidden();
  });

  await test.step('offers are declined and accepted', async () => {
    await button(guest, 'Draw').click();
    await button(host, 'Decline').click();
    await expect(status(guest)).toContainText('declined the draw');
    await button(host, 'Take back').click();
    await expect(button(guest, 'Accept')).toBeInViewport();
    await expectAccessible(guest);
    await button(guest, 'Accept').click();
    await expect(listedMoves(host)).toHaveCount(2);
  });

  await test.step('a move is not lost to an offer that crosses it', async () => {
    async function offerFirst(move: Route) {
      await button(guest, 'Draw').click();
      await expect(status(guest)).toContainText('You have offered a draw');
      await move.continue();
    }
    await host.route(/\/actions/, offerFirst, { times: 1 });
    await playTurn(host, 'c2c4');
    await expect(listedMoves(guest)).toHaveCount(3);
  });

  await test.step('a draw is agreed', async () => {
    await button(host, 'Draw').click();
    await button(guest, 'Accept').click();
    await expect(status(watcher)).toContainText('By agreement');
  });

  await test.step('a rematch swaps the sides', async () => {
    await button(host, 'Rematch').click();
    await button(guest, 'Accept').click();
    await expect(seat(host, 'first')).toContainText('Boris');
    await expect(status(guest)).toContainText('Your turn');
    await expect(watcher.getByRole('link', { name: 'Next game' })).toBeVisible();
  });

  await test.step('a player who leaves is shown as away, and the game can be aborted', async () => {
    await guest.close();
    await expect(seat(host, 'first')).toContainText('offline');
    await button(host, 'Abort').click();
    await expect(status(host)).toContainText('Game aborted');
  });
});

test('an open challenge is found on the home page, and names stay text', async ({ page: host, newVisitor }) => {
  const markup = '<img src=x onerror=alert(1)><b>"&amp;';
  await openGame(host, { ruleset: 'hive', opponent: 'friend', side: 'first', open: true, name: markup });
  const guest = await newVisitor({ ...PHONE, viewport: { width: 360, height: 560 } });
  await guest.goto('/');
  const { id } = await currentGame(host);
  await guest.locator(`a[href="/join/${id}"]`, { hasText: markup }).click();
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText(`${markup} invites you to play`);
  await accept(guest, guest.url(), 'W'.repeat(40));

  await expect(seat(guest, 'first').locator('.player-name')).toHaveText(markup);
  await expect(seat(host, 'second')).toContainText('W'.repeat(40));
  for (const side of ['first', 'second']) await expect(seat(guest, side)).toBeInViewport({ ratio: 0.9 });
  await expectAccessible(guest);
  await guest.goto('/games');
  await expect(guest.locator('.game-row-title')).toHaveText(markup);
});

test('the flag falls on the page of a player who does nothing', async ({ page }) => {
  await openGame(page, { ruleset: 'vasarely', opponent: 'self', clock: { initialSeconds: 1, incrementSeconds: 0 } });
  await playTurn(page, 'e2e4');
  await expect(status(page)).toContainText('Time ran out');
  await expect(seat(page, 'second').getByRole('timer')).toHaveText('0:00.0');
});

test('a private link brings my games to another device, which keeps its own', async ({ page, newVisitor }) => {
  await openGame(page, { ruleset: 'vasarely', opponent: 'self' });
  const { id } = await currentGame(page);
  await page.goto('/settings');
  await button(page, 'Show my private link').click();
  const link = await page.getByLabel('Private link', { exact: true }).inputValue();

  const phone = await newVisitor(PHONE);
  await phone.goto(new URL('/', link).href);
  await button(phone, 'Play Hive').click();
  await button(phone, 'Start the game').click();
  await phone.waitForURL(/\/game\//);
  await phone.goto(link);
  await expect(phone.getByText('has games of its own')).toBeVisible();
  await expectAccessible(phone);
  await button(phone, 'Use my games here').click();
  await phone.locator(`a[href="/game/${id}"]`).click();
  await playTurn(phone, 'e2e4');

  await test.step('copying works without the clipboard API', async () => {
    await phone.goto(new URL('/settings', link).href);
    await button(phone, 'Show my private link').click();
    await button(phone, 'Copy').click();
    await phone.getByLabel('Your name').press('ControlOrMeta+V');
    await expect(phone.getByLabel('Your name')).toHaveValue(link.slice(0, 40));
  });

  await button(phone, 'Switch to those games').click();
  await expect(phone.locator('.game-row')).toContainText('Hive');
});
