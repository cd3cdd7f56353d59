import { expect, type Page } from '@playwright/test';
import type { GameReply, Input, NewGame } from '../../src/wire';
import { askPosition, clickMove } from './board';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const listedMoves = (page: Page) => page.locator('.move-list button');
export const status = (page: Page) => page.locator('.board-status');

export async function currentGame(page: Page): Promise<Required<GameReply>> {
  await page.waitForURL(/\/game\//);
  const response = await page.request.get(`/api/games/${page.url().split('/').at(-1)}`);
  return (await response.json()) as Required<GameReply>;
}

/** Opens a new game without going through the dialog. */
export async function openGame(page: Page, game: Input<NewGame>): Promise<void> {
  await page.goto('/games');
  await page.getByRole('heading', { level: 1 }).waitFor();
  const key = await page.waitForFunction(() => JSON.parse(localStorage.getItem('igroteka.player') ?? 'null'));
  const response = await page.request.post('/api/games', {
    data: game,
    headers: { 'Igroteka-Player': await key.jsonValue() },
  });
  expect(response.status(), await response.text()).toBe(201);
  await page.goto(`/game/${(await response.json()).id}`);
}

/** Clicks through one turn, given in notation, up to the point where it is sent or awaits confirming. */
export async function draftTurn(page: Page, turn: string): Promise<void> {
  await page.locator('.turn-line.mine').waitFor();
  const { ruleset, start, actions } = await currentGame(page);
  const { view } = await askPosition(page, { ruleset, position: start ?? undefined, actions: [...actions, turn] });
  for (const [index, move] of view.lastTurn.entries()) {
    const heard = page.getByRole('log').locator('p').last();
    const before = (await heard.count()) > 0 ? await heard.textContent() : null;
    await clickMove(page, move);
    // The next click must wait until the board shows this action, which is when it is announced.
    if (index < view.lastTurn.length - 1) await expect.poll(() => heard.textContent()).not.toBe(before);
  }
}

/** Plays a turn that is sent by itself or with the Confirm button, and waits for it in the move list. */
export async function playTurn(page: Page, turn: string): Promise<void> {
  await page.locator('.turn-line.mine').waitFor();
  const listed = listedMoves(page).nth(await listedMoves(page).count());
  await draftTurn(page, turn);
  if (turn.includes(',')) await button(page, 'Confirm move').click();
  await expect(listed).toBeAttached();
}
