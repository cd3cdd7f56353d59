import { expect, type Page } from '@playwright/test';
import type { Move } from '../../src/wire';
import { clickMove } from './board';
import { button } from './games';

export const coach = (page: Page) => page.locator('.coach-message');

/** Clicks the actions of one turn. Each waits until the board shows the one before, which is when that is announced. */
export async function clickMoves(page: Page, moves: Move[]): Promise<void> {
  const log = page.getByRole('log');
  for (const move of moves) {
    const before = await log.textContent();
    await clickMove(page, move);
    await expect.poll(() => log.textContent()).not.toBe(before);
  }
}

/** Has the open step of a lesson played for the learner. */
export async function showStep(page: Page): Promise<void> {
  await button(page, 'Show me').press('Enter');
  await button(page, 'Play it').press('Enter');
  await expect(coach(page)).toHaveClass(/success/);
}

/** Goes through the open lesson, in which no step breaks a rule. */
export async function finishLesson(page: Page): Promise<void> {
  await showStep(page);
  while (await button(page, 'Next').isVisible()) {
    await button(page, 'Next').press('Enter');
    await showStep(page);
  }
}
