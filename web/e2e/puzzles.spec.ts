import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { Page } from '@playwright/test';
import type { Puzzle } from '../src/puzzles/api';
import { expectAccessible } from './support/accessibility';
import { askPosition, clickMove } from './support/board';
import { expect, PHONE, test } from './support/fixtures';

const message = (page: Page) => page.locator('.coach-message');

/** The id of a game's easiest win in two, which unlike the puzzle of the day is the same on every run. */
function winInTwo(game: string): string {
  const folder = `../../games/${game}/src/main/resources/org/igroteka/${game}/learning-data`;
  const lines = readFileSync(join(import.meta.dirname, folder, 'puzzles.tsv'), 'utf8').split('\n');
  const [, , ruleset, position] = lines.map((line) => line.split('\t')).find(([, turns]) => turns === '2') ?? [];
  return crc32(`${ruleset} ${position}`).toString(16).padStart(8, '0');
}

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
  test(`${game}: a puzzle is solved by clicking, and the rating rises`, async ({ newVisitor }) => {
    const page = await newVisitor({ ...PHONE, locale: 'ru-RU' });
    const puzzle = await open(page, game, winInTwo(game));
    await expect(message(page)).toContainText('Выиграйте в 2 хода');
    const line: string[] = [];
    for (const praise of ['Верно!', 'Решено!']) {
      const { turns } = await ask<{ turns: string[] }>(page, `/internal/puzzles/${game}/${puzzle.id}/solution`, {
        line,
      });
      const turn = turns[0] ?? '';
      line.push(turn, (await clickTurn(page, puzzle, line, turn)) ?? '');
      await expect(message(page)).toContainText(praise);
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
  await page.getByRole('link', { name: 'Puzzle of the day' }).first().click();
  await expect(page.getByRole('heading', { name: 'Puzzle of the day' })).toBeVisible();
  const puzzle = await open(page, 'vasarely', winInTwo('vasarely'));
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
