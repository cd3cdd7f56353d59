import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expect, PHONE, test } from './support/fixtures';
import { button, currentGame, openGame, playTurn } from './support/games';
import { finishLesson } from './support/learning';

const listed = (page: Page, id: string) => page.getByRole('main').locator(`a[href="/game/${id}"]`);

async function privateLink(page: Page): Promise<string> {
  await page.goto('/settings');
  await button(page, 'Show my private link').click();
  return page.getByLabel('Private link', { exact: true }).inputValue();
}

async function invitation(page: Page): Promise<{ id: string; link: string }> {
  const response = await page.request.post('/api/games', { data: { ruleset: 'vasarely', opponent: 'friend' } });
  const { id, invite } = (await response.json()) as { id: string; invite: string };
  return { id, link: `/join/${id}#${invite}` };
}

test('a tab that was opened first shows the seat that another tab took', async ({ page, context }) => {
  await page.goto('/rules/vasarely');
  const { id, link } = await invitation(page);
  const second = await context.newPage();
  await second.goto(link);
  await button(second, 'Accept and play').click();
  await second.waitForURL(/\/game\//);
  await page.getByRole('link', { name: 'My games' }).click();
  await expect(listed(page, id)).toBeVisible();
});

test('a private link is switched to, left and joined, and another tab follows', async ({ page, newVisitor }) => {
  await openGame(page, { ruleset: 'vasarely', opponent: 'self' });
  const { id } = await currentGame(page);
  const link = await privateLink(page);
  const at = (path: string) => new URL(path, link).href;

  const phone = await newVisitor(PHONE);
  await phone.goto(at('/learn/vasarely/vega'));
  const saved = phone.waitForResponse(/lessons\/vega$/);
  await finishLesson(phone);
  await saved;
  const otherTab = await phone.context().newPage();
  await otherTab.goto(at('/games'));

  await phone.goto(link.slice(0, -3));
  await expect(phone.getByText('This private link is incomplete')).toBeVisible();
  await phone.goto(link);
  await expect(phone.getByText('Behind the link: 1 game')).toContainText('In this browser: 1 lesson');
  await expectAccessible(phone);
  await button(phone, 'Switch without joining').click();
  await expect(listed(otherTab, id)).toBeVisible();

  await phone.goto(at('/settings'));
  await button(phone, 'Switch to those games').click();
  await expect(listed(otherTab, id)).toHaveCount(0);

  await phone.goto(link);
  await button(phone, 'Join them').click();
  await listed(otherTab, id).click();
  await playTurn(otherTab, 'e2e4');
  await page.goto('/learn/vasarely');
  await expect(page.getByText(/Finished: 1 of/)).toBeVisible();

  await test.step('copying works without the clipboard API', async () => {
    await phone.goto(at('/settings'));
    await button(phone, 'Show my private link').click();
    const own = await phone.getByLabel('Private link', { exact: true }).inputValue();
    await button(phone, 'Copy').click();
    await phone.getByLabel('Your name').press('ControlOrMeta+V');
    await expect(phone.getByLabel('Your name')).toHaveValue(own.slice(0, 40));
  });
});

test('with storage blocked, an invitation warns first, and its link brings the seat back', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  const { id, link } = await invitation(page);
  await page.goto(link);
  await expect(page.getByRole('alert')).toContainText('you will lose your seat');
  const wayBack = await page.getByLabel('Your private link').inputValue();
  await button(page, 'Accept and play').click();
  await page.waitForURL(/\/game\//);
  await page.goto(wayBack);
  await button(page, 'Use my games here').click();
  await expect(listed(page, id)).toBeVisible();
});
