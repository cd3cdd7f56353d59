import { expect, type Page } from '@playwright/test';
import { cell } from './board';
import { button, listedMoves } from './games';

/** Starts Vasarely Chess from the home page, picking these radio buttons in the dialog. */
export async function startChess(page: Page, home: string, ...choices: string[]): Promise<void> {
  await page.goto(home);
  await button(page, 'Play Vasarely Chess').click();
  for (const name of choices) await page.getByRole('radio', { name, exact: true }).check();
  await button(page, 'Start the game').click();
  await page.waitForURL(/\/game\//);
}

/** Taps the two squares of a move such as `e2e4`. It asks no server, so it serves both editions. */
export async function tapMove(page: Page, move: string): Promise<void> {
  for (const square of move.match(/[a-j]\d+/g) ?? []) await cell(page, square).click();
}

/** Plays a move of Vasarely Chess when its turn comes, and waits for it in the move list. */
export async function playMove(page: Page, move: string, { confirm = false } = {}): Promise<void> {
  await page.locator('.turn-line.mine').waitFor();
  const listed = listedMoves(page).nth(await listedMoves(page).count());
  await tapMove(page, move);
  if (confirm) await button(page, 'Confirm move').click();
  await expect(listed).toBeAttached();
}
