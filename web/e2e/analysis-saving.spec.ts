import type { Page } from '@playwright/test';
import { comment, expectSaved, finishedGame, link, move, paste, turns, withoutEngine } from './support/analysis';
import { button } from './support/games';
import { expect, test } from './support/site';

const tree = (page: Page) => page.locator('.tree');
const listed = (page: Page) => page.locator('a.entry[href^="/analysis/"]');

test.beforeEach(({ page }) => withoutEngine(page));

async function savedAnalysis(page: Page, address?: string): Promise<string> {
  await paste(page, '1. e4 e7 *', address);
  await comment(page, 'first');
  await expectSaved(page);
  return page.url();
}

test('a stale tab overwrites nothing, and both versions are kept', async ({ page, context }) => {
  const stale = await context.newPage();
  await stale.goto(await savedAnalysis(page));
  await button(stale, 'Edit').click();
  await comment(page, 'newer');
  await expectSaved(page);

  await stale.getByRole('textbox', { name: 'Comment' }).fill('from the stale tab');
  await button(stale, 'Done').click();
  await expect(stale.getByRole('alert')).toContainText('saved as a copy');
  await expectSaved(stale);
  await Promise.all([page.reload(), stale.reload()]);
  await expect(tree(page)).toContainText('newer');
  await expect(tree(stale)).toContainText('from the stale tab');
});

test('two steps back show the latest work', async ({ page }) => {
  await savedAnalysis(page);
  await link(page, 'Analysis').click();
  await listed(page).click();
  await comment(page, 'later');
  await page.goBack();
  await page.goBack();
  await expect(tree(page)).toContainText('later');
  await move(page, 'd2', 'd4');
  await expectSaved(page);
  await link(page, 'Analysis').click();
  await expect(listed(page)).toHaveCount(1);
});

test('an offline edit is retried, and outlasts its tab', async ({ page, context, newVisitor }) => {
  const address = await savedAnalysis(page);
  await context.setOffline(true);
  await comment(page, 'offline');
  await expect(page.getByRole('alert')).toContainText('kept on this device');
  await context.setOffline(false);
  await expectSaved(page);

  await page.route('**/internal/analyses/*', (route) => route.abort());
  await comment(page, 'just before closing');
  await page.close();
  const next = await context.newPage();
  await Promise.all([next.waitForResponse((response) => response.request().method() === 'PUT'), next.goto('/')]);
  const friend = await newVisitor();
  await withoutEngine(friend);
  await friend.goto(address);
  await expect(tree(friend)).toContainText('just before closing');

  await comment(friend, 'my own view');
  await expect(friend.locator('.save-status')).toHaveText('Saved as your copy');
  expect(friend.url()).not.toBe(address);
});

test('notes on a played game are there when it is opened again', async ({ page }) => {
  const address = `/game/${await finishedGame(page, 'vasarely', ['e2e4', 'e9e7'])}/analysis`;
  await page.goto(address);
  await comment(page, 'remember this');
  await page.goto('/games');
  await page.goto(address);
  await expect(tree(page)).toContainText('remember this');
});

test('with no server, a game is reviewed, kept and sent as a link', async ({ page, site, newVisitor }) => {
  await savedAnalysis(page, site.at('/analysis'));
  await button(page, 'Review').click();
  await page.locator('.review-tallies').waitFor({ timeout: 120_000 });
  await expectSaved(page);
  await page.reload();
  await expect(tree(page)).toContainText('first');
  await expect(page.locator('.review-tallies')).toBeVisible();

  await button(page, 'Share').click();
  const shared = await page.getByRole('textbox', { name: 'Link to this analysis' }).inputValue();
  const friend = await newVisitor();
  await withoutEngine(friend);
  await friend.goto(shared.slice(0, -20));
  await expect(friend.getByRole('alert')).toContainText(/cut short|incomplete|missing/i);
  await friend.goto(shared);
  await expect(turns(friend).first()).toContainText('e4');
  await expect(tree(friend)).toContainText('first');
});

test('with no server, a full quota loses nothing and says so', async ({ page, site }) => {
  await savedAnalysis(page, site.at('/analysis'));
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('no room', 'QuotaExceededError');
    };
  });
  await comment(page, 'over the quota');
  await expect(page.getByRole('alert')).toContainText('Not saved yet');
  await page.reload();
  await expect(tree(page)).toContainText('over the quota');
  await expectSaved(page);
});
