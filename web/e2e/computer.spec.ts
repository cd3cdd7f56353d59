import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures';
import { button, currentGame, listedMoves, openGame, playTurn, status } from './support/games';
import { playMove, tapMove } from './support/play';
import { TestServer } from './support/server';

test('a game against the computer starts in two clicks, and outlasts a reload', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Play Vasarely Chess').click();
  await button(page, 'Start the game').click();
  await playTurn(page, 'e2e4');
  await page.reload();
  await expect(listedMoves(page)).toHaveCount(2);
  await expect(page).toHaveTitle(/Your turn/);

  await test.step('a hint is drawn and spelt', async () => {
    await button(page, 'Hint').click();
    await expect(page.locator('.mark-best')).toHaveCount(1);
    await expect(status(page)).toContainText('Try');
  });

  await test.step('a take-back undoes my move and the reply', async () => {
    await button(page, 'Take back').click();
    await expect(listedMoves(page)).toHaveCount(0);
    await expect(page.locator('.mark-best')).toHaveCount(0);
    await playTurn(page, 'f2f4');
  });

  await test.step('resigning asks first, and the record can be saved', async () => {
    await button(page, 'Resign').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await expect(status(page)).toContainText('You lost');
    await button(page, 'More').click();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download PGN').click()]);
    expect(await readFile(await download.path(), 'utf8')).toMatch(/1\. f4.*0-1/s);
    await button(page, 'Close').click();
  });

  await test.step('playing again makes a second game, and the first can be deleted', async () => {
    const { id } = await currentGame(page);
    await button(page, 'Play again').click();
    await expect(page).not.toHaveURL(new RegExp(id));
    await page.getByRole('link', { name: 'My games' }).click();
    const rows = page.locator('.game-row');
    await expect(rows).toHaveCount(2);
    await rows
      .filter({ hasText: 'Lost' })
      .getByRole('button', { name: /^Delete/ })
      .click();
    await button(page, 'Delete').click();
    await expect(rows).toHaveCount(1);
    await expect(rows).not.toContainText('Lost');
  });
});

test('threats are shown only on request', async ({ page }) => {
  await openGame(page, {
    ruleset: 'vasarely',
    opponent: 'computer',
    side: 'first',
    position: '5k4/10/10/10/10/4p5/3Q6/10/10/5K4 w',
  });
  const threats = page.locator('.mark-threat');
  await expect(status(page)).toContainText('Your turn');
  await expect(threats).toHaveCount(0);
  await page.getByRole('switch', { name: 'Show threats' }).check();
  await expect(threats).not.toHaveCount(0);
});

test('a page rides out a crash of its server', async ({ newVisitor }) => {
  const server = await TestServer.create({ reachable: false });
  try {
    const page = await newVisitor({ baseURL: server.url });
    const clock = { initialSeconds: 300 };
    await openGame(page, { ruleset: 'vasarely', opponent: 'computer', level: 1, side: 'first', clock });
    await playMove(page, 'e2e4');
    await expect(page.locator('.clock.running')).toHaveCount(1);

    await server.crash();
    await expect(page.getByText('the clocks stand still')).toBeVisible();
    await expect(page.locator('.clock.running')).toHaveCount(0);
    const timer = page.locator('.player-bar[data-side=first] .clock');
    const stoppedAt = await timer.innerText();
    await tapMove(page, 'a2a3');
    await expect(status(page)).toContainText('will be sent as soon as');
    await page.waitForTimeout(1100);
    await expect(timer).toHaveText(stoppedAt);

    await server.start();
    await expect(listedMoves(page)).toHaveCount(4);
    await expect(page.getByText('Connection lost')).toBeHidden();
    await expect(status(page)).toHaveText('Your turn');

    await test.step('and says why its links are of no use to others', async () => {
      await openGame(page, { ruleset: 'hive', opponent: 'friend' });
      await expect(page.getByText('igroteka serve --lan')).toBeVisible();
      await expect(page.getByRole('img', { name: /QR/ })).toHaveCount(0);
    });
  } finally {
    await server.dispose();
  }
});

test('Dao’s balanced layout is chosen by name, played, and remembered until it is turned off', async ({ page }) => {
  const chosen = page.locator('.new-game-rules summary');
  const balanced = page.getByRole('switch', { name: 'Balanced layout' });
  await page.goto('/');
  await button(page, 'Play Dao Shi Xiang').click();
  await chosen.click();
  await balanced.check();
  await button(page, 'Start the game').click();
  await playTurn(page, 'Ga1-a2');
  await expect(listedMoves(page)).toHaveCount(2);
  const { ruleset } = await currentGame(page);

  await openGame(page, { ruleset: 'dao:balanced', opponent: 'self' });
  expect((await currentGame(page)).ruleset).toBe(ruleset);

  await page.goto('/');
  await button(page, 'Play Dao Shi Xiang').click();
  await expect(chosen).toHaveText('Rules: Balanced layout');
  await chosen.click();
  await balanced.uncheck();
  await expect(chosen).toHaveText('Rules: Standard');
});
