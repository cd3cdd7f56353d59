import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { button } from './support/games';
import { expect, PHONE, test } from './support/site';

const RELEASED = readFileSync(new URL('../src/store/releases/1/backup.json', import.meta.url));

async function restore(page: Page, buffer: Buffer) {
  await page.locator('input[type=file]').setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

test('with no server, one file carries everything to another browser', async ({ page, newVisitor, site }) => {
  await page.goto(site.at('/settings'));
  await expect(button(page, 'Show my private link')).toHaveCount(0);
  await restore(page, RELEASED.subarray(0, -40));
  await expect(page.getByRole('alert')).toContainText('The end of this backup is missing');
  await restore(page, RELEASED);
  await expect(page.getByText('Восстановлено: 3 партии, 1 анализ, 1 урок, 1 задача.')).toBeVisible();
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Сохранить копию').click()]);

  const phone = await newVisitor(PHONE);
  await phone.goto(site.at('/settings'));
  await restore(phone, readFileSync(await download.path()));
  await expect(phone.getByText('Восстановлено: 3 партии')).toBeVisible();
  await restore(phone, RELEASED);
  await expect(phone.getByText('Всё, что есть в этой копии, здесь уже есть.')).toBeVisible();
  await phone.goto(site.at('/games'));
  await expect(phone.locator('.game-row')).toHaveCount(3);
});
