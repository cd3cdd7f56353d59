import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Lesson } from '../src/wire';
import { expectAccessible } from './support/accessibility';
import { askPosition, cell } from './support/board';
import { button } from './support/games';
import { clickMoves, coach, finishLesson, showStep } from './support/learning';
import { expect, PHONE, test } from './support/site';

const link = (page: Page, name: string) => page.getByRole('main').getByRole('link', { name, exact: true });

function lessonsOf(game: string): Lesson[] {
  const file = `../../games/${game}/src/main/resources/org/igroteka/${game}/learning-data/lessons.json`;
  return JSON.parse(readFileSync(new URL(file, import.meta.url), 'utf8')) as Lesson[];
}

for (const game of ['hive', 'dao', 'vasarely']) {
  test(`${game}: the last basic lesson is finished by clicking, is remembered, and leads to a game`, async ({
    newVisitor,
  }) => {
    const page = await newVisitor({ ...PHONE, locale: 'ru-RU' });
    const lessons = lessonsOf(game);
    const lesson = lessons.filter(({ basic }) => basic).at(-1);
    if (!lesson) throw new Error(`${game} has no basic lesson`);
    const { title, steps, ruleset } = lesson;
    let position: string | null = null;
    let actions: string[] = [];
    await page.goto(`/learn/${game}`);
    await link(page, title.ru).click();
    for (const [index, step] of steps.entries()) {
      if (index > 0) await button(page, 'Дальше').click();
      await expect(coach(page)).toHaveText(step.task.ru);
      if (step.position) [position, actions] = [step.position, []];
      actions.push(...(step.before ?? []), step.solution);
      const { view } = await askPosition(page, { ruleset, position: position ?? undefined, actions });
      // Part of the turn may have been played for the learner.
      await clickMoves(page, view.lastTurn.slice(-step.solution.split(',').length));
      await expect(coach(page)).toHaveText(step.done.ru);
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
  await expect(coach(page)).toContainText('This would split the hive.');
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
  await button(page, 'Play it').press('Enter');
  await link(page, 'Next lesson').press('Enter');
  await expect(page.getByRole('heading', { name: 'The Grasshopper' })).toBeVisible();
});

test('with no server, a double tap on Next only goes on, and the step outlasts a reload', async ({
  newVisitor,
  site,
}) => {
  const page = await newVisitor(PHONE);
  await page.goto(site.at('/learn/vasarely/vega'));
  await showStep(page);
  const next = await button(page, 'Next').boundingBox();
  if (!next) throw new Error('there is no Next button');
  await page.mouse.dblclick(next.x + next.width / 2, next.y + next.height / 2);
  await expect(page.getByText(/^Step 2 of/)).toBeVisible();
  await expect(button(page, 'Show me')).toBeVisible();

  await page.reload();
  await expect(page.getByText(/^Step 2 of/)).toBeVisible();
  await finishLesson(page);
  await link(page, 'All lessons').click();
  await expect(page.getByText(/Finished: 1 of/)).toBeVisible();
  await link(page, 'Continue').click();
  await expect(page).toHaveURL(/#\/learn\/vasarely\/quasar$/);
});

test('a lesson that is finished offline reaches the server when the network is back', async ({ page, context }) => {
  await page.goto('/learn/vasarely/vega');
  await button(page, 'Show me').waitFor();
  await context.setOffline(true);
  await finishLesson(page);
  await expect(page.getByRole('alert')).toHaveCount(0);
  const sent = page.waitForResponse('/internal/progress/vasarely/lessons/vega');
  await context.setOffline(false);
  expect((await sent).status()).toBe(204);
});
