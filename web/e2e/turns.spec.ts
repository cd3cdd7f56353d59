import type { Page } from '@playwright/test';
import { cell } from './support/board';
import { expect, PHONE, test } from './support/fixtures';
import { button, currentGame, draftTurn, listedMoves, openGame, playTurn, status } from './support/games';

test('a long turn is drafted, undone and sent whole', async ({ page }) => {
  await openGame(page, { ruleset: 'dao', opponent: 'self' });
  await playTurn(page, 'Ga1-a2');
  await draftTurn(page, 'e5-d5,e6-d6,e7-d7');
  await expect(button(page, 'Confirm move')).toBeFocused();
  await button(page, 'Undo').click();
  await cell(page, 'i7').click();
  await cell(page, 'j7').click();
  await expect(button(page, 'Confirm move')).toBeVisible();
  expect((await currentGame(page)).actions).toEqual(['Ga1-a2']);

  await button(page, 'Confirm move').click();
  await expect(listedMoves(page)).toHaveCount(2);
  expect((await currentGame(page)).actions).toEqual(['Ga1-a2', 'e5-d5', 'e6-d6', 'i7-j7']);
});

test('where a jump is the whole turn, riders are counted only after a step', async ({ page }) => {
  const strip = page.locator('.board-prompt');
  await openGame(page, { ruleset: 'dao:single-jump', opponent: 'self' });
  await playTurn(page, 'Ga1-a2');
  await expect(strip).toHaveText('One rider jumps, or three step');
  await cell(page, 'e5').click();
  await cell(page, 'd5').click();
  await expect(strip).toHaveText('Rider 2 of 3');
});

test('an illegal move is answered by its rule, in the reader’s language and on the board', async ({ page }) => {
  await openGame(page, { ruleset: 'vasarely', opponent: 'self', position: '5k4/5r4/10/10/10/10/10/10/5B4/5K4 w' });
  await cell(page, 'f2').click();
  await cell(page, 'g3').click();
  await expect(page.getByRole('alert')).toContainText('Okta');
  await expect(page.locator('.mark-fault')).not.toHaveCount(0);
  await button(page, /Русский/).click();
  await expect(page.getByRole('alert')).toContainText('Окт');
});

test('a move that would draw by repetition is questioned', async ({ page }) => {
  await openGame(page, { ruleset: 'vasarely', opponent: 'self' });
  for (const turn of 'd1e3 d10e8 e3d1 e8d10 d1e3 d10e8 e3d1'.split(' ')) await playTurn(page, turn);
  await draftTurn(page, 'e8d10');
  await expect(page.getByRole('alert')).toContainText('third time');
  expect((await currentGame(page)).outcome).toBeNull();
  await expect(page.getByRole('log').locator('p').last()).toHaveText('cool Orion from e8 to d10.');
  await button(page, 'Play it anyway').click();
  await expect(page.getByRole('log')).toContainText('Draw.');
  await expect(status(page).getByRole('heading')).toHaveText('Draw');
});

test('two people at one screen can ask for a hint, and agree a draw', async ({ page }) => {
  await openGame(page, { ruleset: 'vasarely', opponent: 'self' });
  await playTurn(page, 'e2e4');
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(/Cool to move.*Try/);
  await expect(page.locator('.mark-best')).toHaveCount(1);

  await button(page, 'More').click();
  await button(page, 'Draw').click();
  await page.getByRole('dialog').filter({ hasText: 'at once' }).getByRole('button', { name: 'Draw' }).click();
  await expect(status(page).getByRole('heading')).toHaveText('Draw');
});

test('on a touch screen a move can wait for a second tap', async ({ newVisitor }) => {
  const page = await newVisitor(PHONE);
  await page.goto('/settings');
  await page.getByRole('switch', { name: 'Confirm moves' }).tap();
  await openGame(page, { ruleset: 'vasarely', opponent: 'self' });
  await cell(page, 'e2').tap();
  await cell(page, 'e4').tap();
  await expect(button(page, 'Confirm move')).toBeInViewport({ ratio: 1 });
  expect((await currentGame(page)).actions).toEqual([]);
  await button(page, 'Confirm move').tap();
  await expect(listedMoves(page)).toHaveCount(1);
});

test('a move whose reply is lost is sent again, and counts once', async ({ page }) => {
  await page.routeWebSocket(/events/, () => {});
  await openGame(page, { ruleset: 'vasarely', opponent: 'self' });
  await page.route(/\/actions/, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await playTurn(page, 'e2e4');
  expect((await currentGame(page)).actions).toEqual(['e2e4']);
});

/** Presses a key until the focus is on what the selector names. */
async function pressUntil(page: Page, key: string, selector: string) {
  const target = page.locator(`${selector}:focus`);
  for (let presses = 0; presses < 40 && (await target.count()) === 0; presses++) await page.keyboard.press(key);
  await expect(target).toHaveCount(1);
}

test('a game is started, played and stepped through by keyboard alone, and read aloud', async ({ page }) => {
  const { keyboard } = page;
  const heard = page.getByRole('log');
  await page.goto('/');
  await pressUntil(page, 'Tab', '[aria-label="Play Vasarely Chess"]');
  await keyboard.press('Enter');
  await expect(button(page, 'Start the game')).toBeFocused();
  await keyboard.press('Enter');

  await expect(status(page)).toContainText('Your turn');
  await pressUntil(page, 'Tab', '[role=gridcell]');
  await pressUntil(page, 'PageDown', '[data-cell=e2]');
  for (const key of ['Enter', 'ArrowUp', 'ArrowUp', 'Enter']) await keyboard.press(key);
  await expect(heard).toContainText(/e2.*e4/);
  await expect(listedMoves(page)).toHaveCount(2);

  await pressUntil(page, 'Tab', '.move-list button');
  await keyboard.press('ArrowLeft');
  await expect(listedMoves(page).first()).toBeFocused();
  await keyboard.press('Home');
  await expect(cell(page, 'e2')).toHaveAccessibleName(/Vega/);
  await keyboard.press('End');
  await expect(cell(page, 'e4')).toHaveAccessibleName(/Vega/);
  await expect(status(page)).toContainText('Your turn');
});
