import type { Locator, Page } from '@playwright/test';
import { button } from './support/games';
import { expect, PHONE, test } from './support/site';

const root = (page: Page) => page.locator('html');

async function centreOf(control: Locator): Promise<[number, number]> {
  const box = await control.boundingBox();
  if (!box) throw new Error('the control is not shown');
  return [box.x + box.width / 2, box.y + box.height / 2];
}

test('a double click presses once, and the keyboard as often as it likes', async ({ page, site }) => {
  await page.goto(site.url);
  await button(page, /Русский/).dblclick();
  await expect(root(page)).toHaveAttribute('lang', 'ru');
  await page.keyboard.press('Enter');
  await expect(root(page)).toHaveAttribute('lang', 'en');
  await page.keyboard.press('Enter');
  await expect(root(page)).toHaveAttribute('lang', 'ru');
});

test('a double tap does not close the dialog that it opened', async ({ newVisitor, site }) => {
  const page = await newVisitor(PHONE);
  await page.goto(site.url);
  const [x, y] = await centreOf(button(page, 'Menu'));
  // The taps carry their own times, so a busy machine does not pull them apart.
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.03 });
    await page.getByRole('dialog').waitFor();
  }
  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page).toHaveURL(site.at('/settings'));
});

test('a setting follows another tab, under the key that the first release used', async ({ page, context, site }) => {
  await page.goto(site.url);
  const other = await context.newPage();
  await other.goto(site.url);
  await button(other, /Русский/).click();
  await expect(page).toHaveTitle('Игротека');
  expect(await page.evaluate(() => localStorage.getItem('igroteka.language'))).toBe('"ru"');
});
