import type { Page, Route } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expect, PHONE, test } from './support/fixtures';
import { button, currentGame, listedMoves, openGame, playTurn, status } from './support/games';
import { tapMove } from './support/play';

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
    await expect(watcher.getByRole('heading')).toHaveText('guest Anna invites you to play');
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
    await expect(status(guest)).toContainText('The clocks start once both sides have moved');
    await expect(button(guest, 'Abort')).toBeVisible();
    await playTurn(guest, 'e9e7');
    await expect(seat(host, 'first').getByRole('timer')).toHaveText(/^9:/);
    await expect(listedMoves(watcher)).toHaveCount(2);
    await expect(button(watcher, 'Resign')).toHaveCount(0);
    await expect(host.getByRole('main').getByText(/Hint|Show threats|Analyse|Review/)).toHaveCount(0);
  });

  await test.step('a dropped connection shows, mends and catches up', async () => {
    await guest.context().setOffline(true);
    await expect(guest.getByText('the clock keeps running')).toBeVisible();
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
    await guest.reload();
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
    await expect(status(guest)).toContainText('played on instead of taking the draw');
  });

  await test.step('a premove is played when its turn comes', async () => {
    await expect(status(host)).toContainText('Your opponent’s turn');
    await tapMove(host, 'b2b3');
    await playTurn(guest, 'b9b8');
    await expect(listedMoves(guest).nth(4)).toHaveText('b3');
  });

  await test.step('a draw is agreed', async () => {
    await button(host, 'Draw').click();
    await button(guest, 'Accept').click();
    await expect(status(watcher)).toContainText('By agreement');
  });

  await test.step('a rematch finds a player who is elsewhere on the site, and swaps the sides', async () => {
    await expect(status(guest)).toContainText('By agreement');
    await guest.getByRole('link', { name: 'Igroteka' }).click();
    await button(host, 'Rematch').click();
    await guest.getByRole('link', { name: 'Open', exact: true }).click();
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
  const { id } = await currentGame(host);
  await host.goto('/games');
  await guest.goto('/');
  await expect(guest.locator(`a[href="/join/${id}"]`)).toContainText('the host is away');
  await guest.locator(`a[href="/join/${id}"]`, { hasText: markup }).click();
  await expect(guest.getByRole('heading', { level: 1 })).toHaveText(`guest ${markup} invites you to play`);
  await accept(guest, guest.url(), 'W'.repeat(40));

  await host.getByRole('link', { name: /^Your turn · Hive/ }).waitFor();
  await host.getByRole('link', { name: 'Open', exact: true }).click();
  await expect(seat(guest, 'first').locator('.player-name')).toHaveText(`guest ${markup}`);
  await expect(seat(host, 'second')).toContainText('W'.repeat(40));
  for (const side of ['first', 'second']) await expect(seat(guest, side)).toBeInViewport({ ratio: 0.9 });
  await expectAccessible(guest);
  await guest.goto('/games');
  await expect(guest.locator('.game-row-title')).toContainText(markup);
});

test('"Open challenge" is off again for the next invitation', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Play Hive').click();
  await page.getByRole('radio', { name: 'Friend' }).check();
  await page.getByRole('switch', { name: /Open challenge/ }).check();
  await button(page, 'Create the invitation').click();
  await button(page, 'Withdraw the invitation').click();
  await button(page, 'Play Hive').click();
  await expect(page.getByRole('switch', { name: /Open challenge/ })).not.toBeChecked();
});

test('in a Dao turn, an offer moves no button and "Take back" undoes that turn alone', async ({
  page: host,
  newVisitor,
}) => {
  await openGame(host, { ruleset: 'dao', opponent: 'friend', side: 'first' });
  const guest = await newVisitor({ ...PHONE, viewport: { width: 360, height: 640 } });
  await accept(guest, await host.getByLabel('Invitation link').inputValue(), 'Boris');
  await playTurn(host, 'Ga1-b1');
  await guest.locator('.turn-line.mine').waitFor();
  await tapMove(guest, 'i9-j9');
  await button(guest, 'Undo').waitFor();
  await guest.reload();
  await expect(button(guest, 'Undo')).toBeInViewport({ ratio: 1 });
  const undo = await button(guest, 'Undo').boundingBox();

  await button(host, 'Draw').click();
  await expect(button(guest, 'Accept')).toBeInViewport({ ratio: 1 });
  expect(await button(guest, 'Undo').boundingBox()).toEqual(undo);
  await button(guest, 'Take back').click();
  await expect(status(guest)).toContainText('Your turn');
  await expect(listedMoves(guest)).toHaveCount(1);
});
