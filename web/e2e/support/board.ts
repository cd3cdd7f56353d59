import { expect, type Page } from '@playwright/test';
import type { LineQuery } from '../../src/api/positions';
import type { Move, PositionReply } from '../../src/wire';

export async function askPosition(page: Page, query: LineQuery): Promise<PositionReply> {
  const response = await page.request.post('/api/positions', { data: query });
  expect(response.ok(), await response.text()).toBe(true);
  return (await response.json()) as PositionReply;
}

const quoted = (text: string) => JSON.stringify(text);

export const cell = (page: Page, name: string) => page.locator(`[data-board] [data-cell=${quoted(name)}]`).last();

/** Plays an action as a mouse does: its piece, its target, and the button for it if the board shows one. */
export async function clickMove(page: Page, { action, from, to }: Move): Promise<void> {
  if (from) await cell(page, from).click();
  if (to) await cell(page, to).click();
  const button = page.locator(`[data-board] [data-action=${quoted(action)}]`);
  if (!to || (await button.isVisible())) await button.click();
}
