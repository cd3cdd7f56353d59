import { expectAccessible } from './support/accessibility';
import { cell } from './support/board';
import { expect, PHONE, test } from './support/fixtures';
import { button, currentGame } from './support/games';

test.use({ viewport: PHONE.viewport });

test('the editor names what is wrong, keeps it over a reload and a visit elsewhere, and plays it once mended', async ({
  page,
}) => {
  await page.goto('/editor/vasarely');
  await page.locator('[data-tool=erase]').check();
  await cell(page, 'f10').click();
  await expect(page.getByRole('alert')).toHaveText('Each side needs an Okta.');
  await expect(page.getByRole('alert')).toBeInViewport();
  await expect(button(page, 'Play')).toBeDisabled();
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByRole('alert')).toHaveText('Each side needs an Okta.');
  await page.goto('/editor/vasarely');
  await expect(cell(page, 'f10')).toHaveAccessibleName('f10, empty');

  await page.locator('[data-tool=k]').check();
  await cell(page, 'a8').click();
  await button(page, 'Play').click();
  await button(page, 'Start the game').click();
  expect((await currentGame(page)).start).toMatch(/^rbhnq1nhbr\/p{10}\/k9\//);
});

test('a typed Hive position is checked, kept in the address and analysed', async ({ page }) => {
  await page.goto('/editor/hive');
  const field = page.getByRole('textbox', { name: 'Position string' });
  await field.fill('wQ@0,0 bQ@3,0 w');
  await button(page, 'Set up').click();
  await expect(page.getByRole('alert')).toContainText(/hive/i);
  await expect(page.locator('.mark-fault')).toHaveCount(1);

  await field.fill('wQ@0,0 bQ@1,0 bM@2,0 w');
  await expect(page.getByRole('checkbox', { name: 'Mosquito' })).toBeChecked();
  await page.reload();
  await expect(field).toHaveValue('wQ@0,0 bQ@1,0 bM@2,0 w');
  await button(page, 'Analyse').click();
  await expect(page.locator('.engine-lines li')).toHaveCount(3);
});

test('Dao’s capital can be moved, and Play takes it from a pasted string', async ({ page }) => {
  await page.goto('/editor/dao');
  await page.locator('[data-tool=capital]').check();
  await cell(page, 'f6').click();
  await cell(page, 'h8').click();
  const field = page.getByRole('textbox', { name: 'Position string' });
  await expect(field).toHaveValue(/capital=f6-h8$/);
  const copied = await field.inputValue();
  await button(page, 'Reset').click();
  await field.fill(copied);
  await button(page, 'Play').click();
  await button(page, 'Start the game').click();
  expect((await currentGame(page)).ruleset).toContain('capital=f6-h8');
});
