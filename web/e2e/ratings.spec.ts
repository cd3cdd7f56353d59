import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { signUp } from './support/accounts';
import { expect, PHONE, test } from './support/fixtures';
import { button, playTurn, status } from './support/games';

const seat = (page: Page, side: string) => page.locator(`.player-bar[data-side=${side}]`);

test('a challenge by name becomes a rated game by correspondence, and shows on the profile', async ({
  page: vera,
  newVisitor,
}) => {
  const gleb = await newVisitor(PHONE);
  const watcher = await newVisitor();
  await signUp(vera, 'Вера');
  await signUp(gleb, 'Глеб');
  await gleb.goto('/puzzles');

  await vera.goto('/players/глеб');
  await vera.getByRole('button', { name: /^Vasarely Chess/ }).click();
  await button(vera, 'Challenge: Vasarely Chess').click();
  await vera.getByRole('radio', { name: 'Warm' }).check();
  await vera.getByRole('radio', { name: 'Days' }).check();
  await vera.getByRole('switch', { name: /Rated game/ }).check();
  await button(vera, 'Send the challenge').click();
  await expect(vera.getByRole('heading', { level: 1 })).toHaveText('You challenged Глеб');

  await gleb.getByRole('link', { name: /You are challenged/ }).dispatchEvent('click');
  await expect(gleb.getByRole('main')).toContainText('3 days a turn · rated');
  await button(gleb, 'Accept and play').click();
  await playTurn(vera, 'e2e4');
  await playTurn(gleb, 'e9e7');
  await expect(seat(vera, 'first').getByRole('timer')).toHaveText('2 d 23 h');
  await expect(vera.getByRole('main').getByText(/Take back|Hint/)).toHaveCount(0);

  await watcher.goto('/');
  await watcher.getByRole('link', { name: /Вера.*Глеб.*Watch/ }).click();
  await expect(status(watcher)).toContainText('Warm to move');
  await button(gleb, 'Resign').click();
  await gleb.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(seat(watcher, 'first')).toContainText('1662? +162');

  await seat(watcher, 'second').getByRole('link', { name: 'Глеб' }).click();
  await expect(watcher.getByRole('link', { name: /Вера.*1338\? −162.*Lost/ })).toBeVisible();
  await expectAccessible(watcher);
  await watcher.goto('/leaders/vasarely');
  await expect(watcher.getByRole('row', { name: /Вера/ })).toContainText('1662');
  await expectAccessible(watcher);
});
