import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { signUp } from './support/accounts';
import { expect, PHONE, test } from './support/fixtures';
import { button } from './support/games';
import { playMove } from './support/play';

const rows = (page: Page) => page.locator('.tournament-table tbody tr');

async function addNames(host: Page, names: string) {
  await button(host, 'Add players with no account').click();
  await host.getByLabel('Names, one on each line').fill(names);
  await button(host, 'Add').click();
}

test('an organiser runs a round with one game on the site and one on a real board', async ({
  page: host,
  newVisitor,
}) => {
  const phone = await newVisitor(PHONE);
  await signUp(host, 'Anna-organiser');
  await signUp(phone, 'Boris-entrant');

  await host.goto('/tournaments');
  await button(host, 'New tournament').click();
  await host.getByLabel('Name', { exact: true }).fill('Winter <Cup>');
  await host.getByRole('radio', { name: 'Dao Shi Xiang' }).check();
  await expect(host.getByRole('switch', { name: /Two games/ })).toBeChecked();
  await host.getByRole('radio', { name: 'Vasarely Chess' }).check();
  await host.getByRole('radio', { name: 'Round robin' }).check();
  await button(host, 'Create the tournament').click();
  await expect(host.getByRole('img', { name: /QR/ })).toBeVisible();

  await test.step('two join by the link, and two are added by name', async () => {
    await addNames(host, 'Вера');
    await expect(rows(host)).toHaveCount(1);
    await button(host, 'Join').click();
    await expect(rows(host)).toHaveCount(2);
    await phone.goto(await host.getByLabel('The tournament’s link').inputValue());
    await button(phone, 'Join').click();
    await expect(rows(phone)).toHaveCount(3);
    await addNames(host, 'вера');
    await expect(host.getByRole('alert')).toContainText('“вера”');
    await host.keyboard.press('Escape');
    await addNames(host, '\nGleb\tOrlov\n');
    await expect(rows(host)).toHaveCount(4);
  });

  await test.step('a double click starts one round, and the wall follows its game', async () => {
    await button(host, 'Start round 1').dblclick();
    await expect(button(host, 'Start round 2')).toBeDisabled();
    await expect(phone.getByRole('link', { name: 'Go to your game' })).toBeVisible();
    await expectAccessible(phone);
    await phone.getByRole('link', { name: 'For a projector' }).click();
    await host.getByRole('link', { name: 'Go to your game' }).click();
    await playMove(host, 'e2e4');
    await expect(phone.locator('.wall-seat').first()).toHaveClass(/to-act/);
    await host.goBack();
  });

  await test.step('the organiser forfeits the no-show, and enters the other result', async () => {
    await button(host, 'Forfeit no-shows').click();
    await host.getByRole('dialog').getByRole('button', { name: 'Forfeit no-shows' }).click();
    await expect(rows(host).first()).toContainText('+ : −');
    await button(host, 'Result on board 2').click();
    await button(host, '½ : ½ Draw').click();
    await expect(button(host, 'Start round 2')).toBeEnabled();
    await host.getByRole('radio', { name: 'Cross table' }).check();
    await expect(rows(host).nth(1)).toContainText(/Вера.*0\.5.*½/);
    await expectAccessible(host);
  });
});
