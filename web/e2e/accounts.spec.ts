import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expect, PHONE, test } from './support/fixtures';
import { button } from './support/games';

const PASSWORD = 'пчела идёт на север';

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
const storedKey = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('igroteka.player') ?? '') as string);

async function playAsGuest(page: Page): Promise<string> {
  await page.goto('/games');
  await expect(page.getByRole('heading', { name: 'My games' })).toBeVisible();
  const headers = { 'Igroteka-Player': await storedKey(page) };
  const created = await page.request.post('/api/games', { headers, data: { ruleset: 'hive', opponent: 'self' } });
  return ((await created.json()) as { id: string }).id;
}

test('an account keeps two browsers’ games, is recovered, signs the other out, and is deleted', async ({
  page,
  newVisitor,
}) => {
  const name = `Маша${Date.now()}`;
  const phone = await newVisitor(PHONE);
  const games = [await playAsGuest(page), await playAsGuest(phone)];

  await page.getByRole('link', { name: 'Sign in' }).click();
  await page.getByRole('link', { name: 'Create an account' }).click();
  await field(page, 'Name').fill(name);
  await field(page, 'Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  const code = await field(page, 'Recovery code').inputValue();
  await button(page, 'I have saved it').click();
  await expect(page.locator(`main a[href="/game/${games[0]}"]`).first()).toBeVisible();

  await phone.goto(`/device#${await storedKey(page)}`);
  await expect(phone.getByText('belongs to an account')).toBeVisible();
  await phone.goto('/account');
  await field(phone, 'Name').fill(name);
  await field(phone, 'Password').fill('forgotten');
  await button(phone, 'Sign in').click();
  await expect(phone.getByRole('alert')).toHaveText('The name or the password is wrong.');
  await expectAccessible(phone);
  await phone.getByRole('link', { name: 'Forgot the password?' }).click();
  await field(phone, 'Recovery code').fill(code.toLowerCase());
  await field(phone, 'Name').fill(name);
  await field(phone, 'New password').fill(`${PASSWORD}!`);
  await button(phone, 'Set the new password').click();
  await button(phone, 'I have saved it').click();
  await expect(phone.getByText('This device')).toBeVisible();
  await expectAccessible(phone);

  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.getByRole('dialog', { name: 'You have been signed out' }).getByRole('link', { name: 'Sign in' }).click();
  await field(page, 'Name').fill(name.toUpperCase());
  await field(page, 'Password').fill(`${PASSWORD}!`);
  await page.keyboard.press('Enter');
  await expect(page.locator(`main a[href="/game/${games[1]}"]`).first()).toBeVisible();
  const key = await storedKey(page);
  await button(page, name).click();
  await button(page, 'Sign out').click();
  await expect(page.getByRole('link', { name: 'Sign in' }).first()).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(key);

  const [download] = await Promise.all([phone.waitForEvent('download'), button(phone, 'Export everything').click()]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8'))).toMatchObject({
    account: { name },
    games: [{}, {}],
  });
  await button(phone, 'Delete the account').click();
  await field(phone, 'Password').fill(`${PASSWORD}!`);
  await button(phone, 'Delete for good').click();
  await expect(phone).toHaveURL('/');
  expect((await phone.request.get(`/api/games/${games[0]}`)).status()).toBe(404);
});
