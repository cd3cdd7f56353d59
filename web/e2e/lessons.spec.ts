import type { Page } from '@playwright/test';
import type { CourseEntry, Lesson } from '../src/lessons/api';
import { expectAccessible } from './support/accessibility';
import { cell, clickMove } from './support/board';
import { expect, PHONE, test } from './support/fixtures';
import { button } from './support/games';

const link = (page: Page, name: string) => page.getByRole('main').getByRole('link', { name, exact: true });

async function get<T>(page: Page, path: string): Promise<T> {
  const response = await page.request.get(path, { headers: { 'Igroteka-Player': 'a-reader-of-the-lessons' } });
  return (await response.json()) as T;
}

for (const game of ['hive', 'dao', 'vasarely']) {
  test(`${game}: the last basic lesson is finished by clicking, is remembered, and leads to a game`, async ({
    newVisitor,
  }) => {
    const page = await newVisitor({ ...PHONE, locale: 'ru-RU' });
    const { lessons } = await get<{ lessons: CourseEntry[] }>(page, `/internal/lessons/${game}`);
    const id = lessons.filter(({ basic }) => basic).at(-1)?.id ?? '';
    const { title, steps } = await get<Lesson>(page, `/internal/lessons/${game}/${id}`);
    await page.goto(`/learn/${game}`);
    await link(page, title.ru).click();
    for (const [index, step] of steps.entries()) {
      if (index > 0) await button(page, 'Дальше').click();
      await expect(page.locator('.coach-message')).toHaveText(step.task.ru);
      for (const move of step.solutionMoves) {
        const judged = page.waitForResponse('/api/positions');
        await clickMove(page, move);
        await judged;
      }
      await expect(page.locator('.coach-message')).toHaveText(step.done.ru);
    }
    await expectAccessible(page);
    await button(page, 'Сыграть партию').click();
    await expect(page).toHaveURL(/\/game\//);
    await page.goto(`/learn/${game}`);
    await expect(page.getByRole('link', { name: title.ru })).toContainText('пройден');
    await expect(page.getByText(`Пройдено: 1 из ${lessons.length}`)).toBeVisible();
  });
}

test('an illegal try meets its rule, a wrong one a nudge, and "Show me" the solution', async ({ page }) => {
  await page.goto('/learn');
  await expect(link(page, 'Start learning')).toHaveCount(3);
  await expectAccessible(page);
  await page.goto('/learn/hive/one-hive');
  await cell(page, '0,0').click();
  await cell(page, '3,0').click();
  await expect(page.locator('.coach-message')).toContainText('This would split the hive.');
  await button(page, 'Next').click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await cell(page, '2,0').click();
  await cell(page, '3,0').click();
  await expect(page.getByRole('alert')).toHaveText('That is your opponent’s piece.');
  await expect(page.locator('[data-mark=fault]')).toBeVisible();
  await cell(page, '-2,0').click();
  await cell(page, '0,-1').click();
  await expect(page.getByRole('alert')).toContainText('Take the Ant at the end of the row');

  await button(page, 'Show me').click();
  await expect(page.locator('[data-mark=best]')).toHaveCount(1);
  await button(page, 'Play it').click();
  await link(page, 'Next lesson').click();
  await expect(page.getByRole('heading', { name: 'The Grasshopper' })).toBeVisible();
});
