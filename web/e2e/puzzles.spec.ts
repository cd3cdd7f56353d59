import type { Page } from '@playwright/test';
import type { Puzzle } from '../src/puzzles/api';
import { expectAccessible } from './support/accessibility';
import { askPosition, clickMove } from './support/board';
import { expect, PHONE, test } from './support/fixtures';

const message = (page: Page) => page.locator('.coach-message');

async function open(page: Page, game: string, name: string): Promise<Puzzle> {
  const loading = page.waitForResponse(`/internal/puzzles/${game}/${name}`);
  await page.goto(`/puzzles/${game}/${name}`);
  return (await (await loading).json()) as Puzzle;
}

async function ask<T>(page: Page, path: string, data: unknown): Promise<T> {
  return (await (await page.request.post(path, { data })).json()) as T;
}

/** Clicks a whole turn, and gives the answer to it. */
async function clickTurn(page: Page, { ruleset, position }: Puzzle, line: string[], turn: string) {
  const { view } = await askPosition(page, { ruleset, position, actions: [...line, turn] });
  const judged = page.waitForResponse('**/tries');
  for (const move of view.lastTurn) {
    const drafted = page.waitForResponse('/api/positions');
    await clickMove(page, move);
    await drafted;
  }
  return ((await (await judged).json()) as { answer: string | null }).answer;
}

for (const game of ['hive', 'dao', 'vasarely']) {
  test(`${game}: the puzzle of the day is solved by clicking, and the rating rises`, async ({ newVisitor }) => {
    const page = await newVisitor({ ...PHONE, locale: 'ru-RU' });
    const puzzle = await open(page, game, 'daily');
    await expect(message(page)).toContainText(`Выиграйте в ${puzzle.turns} ход`);
    const line: string[] = [];
    for (let left = puzzle.turns - 1; left >= 0; left--) {
      const { turns } = await ask<{ turns: string[] }>(page, `/internal/puzzles/${game}/${puzzle.id}/solution`, {
        line,
      });
      const turn = turns[0] ?? '';
      line.push(turn, (await clickTurn(page, puzzle, line, turn)) ?? '');
      await expect(message(page)).toContainText(['Решено!', 'завершите партию'][left] ?? `Ещё ${left} хода`);
    }
    await expect(page.locator('.board-status .badge')).toHaveText(/^\+[1-9]/);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Следующая задача' }).click();
    await expect(page).toHaveURL(new RegExp(`/puzzles/${game}/(?!${puzzle.id})[0-9a-f]{8}$`));
    await expect(page.getByText(/Решено: 1 из/)).toBeVisible();
  });
}

test('a wrong turn is taken back and costs rating once; then come a hint and the solution', async ({ page }) => {
  await page.goto('/puzzles');
  await expect(page.getByText('Your rating: 800')).toHaveCount(3);
  await expectAccessible(page);
  const puzzle = await open(page, 'vasarely', 'daily');
  const { legal } = await askPosition(page, { ruleset: puzzle.ruleset, position: puzzle.position });
  for (const turn of legal) {
    const { right } = await ask<{ right: boolean }>(page, `/internal/puzzles/vasarely/${puzzle.id}/tries`, { turn });
    if (right) continue;
    await clickTurn(page, puzzle, [], turn);
    break;
  }
  await expect(page.getByRole('alert')).toContainText('Try again');
  const change = page.locator('.board-status .badge');
  await expect(change).toHaveText(/^−[1-9]/);
  const loss = await change.innerText();

  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(page.locator('[data-mark=focus]')).toHaveCount(1);
  await page.getByRole('button', { name: 'Solution' }).click();
  await expect(message(page)).toContainText('That is the solution');
  await expect(page.getByRole('log')).toContainText('Checkmate');
  await expect(change).toHaveText(loss);
});
