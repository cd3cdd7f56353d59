import { expect, type Page } from '@playwright/test';
import { cell } from './board';
import { button } from './games';

export const turns = (page: Page) => page.locator('.tree button');
export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
export const expectSaved = (page: Page) => expect(page.locator('.save-status')).toHaveText(/^Saved/);

/** Plays a game through the API and resigns it. */
export async function finishedGame(page: Page, ruleset: string, played: string[]): Promise<string> {
  const created = await page.request.post('/api/games', { data: { ruleset, opponent: 'self' } });
  const { id, token } = await created.json();
  const headers = { Authorization: `Bearer ${token}` };
  let index = 0;
  for (const action of played) {
    const reply = await page.request.post(`/api/games/${id}/actions`, { headers, data: { index, action } });
    expect(reply.ok(), await reply.text()).toBe(true);
    index += action.split(',').length;
  }
  await page.request.post(`/api/games/${id}/resign`, { headers });
  return id;
}

export async function paste(page: Page, record: string, address = '/analysis') {
  await page.goto(address);
  await page.getByRole('textbox').fill(record);
  await page.locator('.importer [type=submit]').click();
}

export async function move(page: Page, from: string, to: string) {
  const before = await turns(page).count();
  await page.locator(`[data-cell=${from}][data-source]`).last().click();
  await cell(page, to).click();
  await expect(turns(page)).toHaveCount(before + 1);
}

export async function comment(page: Page, text: string) {
  await button(page, 'Edit').click();
  await page.getByRole('textbox', { name: 'Comment' }).fill(text);
  await button(page, 'Done').click();
}

export async function exported(page: Page): Promise<string> {
  await button(page, 'Share').click();
  const pgn = await page.getByLabel('PGN', { exact: true }).inputValue();
  await button(page, 'Close').click();
  return pgn.replace(/\s+/g, ' ');
}

/** Keeps the engine's lines off, so that they do not compete with the test for the processor. */
export const withoutEngine = (page: Page) =>
  page.context().addInitScript(() => location.host && localStorage.setItem('igroteka.engine', 'false'));
