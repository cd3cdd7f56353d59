import { expectAccessible } from './support/accessibility';
import { expect, PHONE, test } from './support/fixtures';
import { button } from './support/games';

test('a guest finds a bot in the dialog, and can chat with, mute and block an opponent', async ({ newVisitor }) => {
  const page = await newVisitor(PHONE);
  const account = await page.request.post('/api/accounts', { data: { name: 'Talker', password: 'correct horse' } });
  const headers = { 'Igroteka-Player': (await account.json()).key };
  const announce = (games: string[]) => page.request.put('/api/bots/me', { headers, data: { games } });
  await announce(['vasarely']);

  await page.goto('/');
  await button(page, 'Play Vasarely Chess').click();
  await page.getByRole('radio', { name: 'Bot', exact: true }).check();
  await expect(page.getByRole('radio', { name: 'Talker' })).toBeChecked();
  await button(page, 'Start the game').click();
  await page.waitForURL(/\/game\//);
  await announce([]);
  const game = `/api/games/${page.url().split('/').at(-1)}`;
  await page.request.post(`${game}/join`, { headers, data: {} });
  const say = (text: string) => page.request.post(`${game}/chat`, { headers, data: { text } });
  const lines = page.locator('.chat-line bdi');

  await test.step('lines go both ways as plain text, and one that is out of sight shows at the top', async () => {
    await page.getByRole('region', { name: 'Chat' }).waitFor();
    await say('<b>Good</b> luck');
    await button(page, 'Opponent: <b>Good</b> luck').click();
    await page.getByLabel('Message to your opponent').fill('Спасибо');
    await button(page, 'Send').click();
    await expect(lines).toHaveText(['<b>Good</b> luck', 'Спасибо']);
    await expect(page.getByLabel('Message to your opponent')).toBeEmpty();
    await expectAccessible(page);
  });

  await test.step('muting lasts through a reload, and a block is lifted in the settings', async () => {
    await button(page, 'Mute').click();
    await expect(lines).toHaveText(['Спасибо']);
    await page.reload();
    await expect(button(page, 'Unmute')).toBeVisible();
    await button(page, 'Block').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Block', exact: true }).click();
    await expect(button(page, 'Unblock')).toBeVisible();
    expect((await say('Hello?')).status()).toBe(403);
    await page.goto('/settings');
    await button(page, 'Unblock').click();
    await expect(page.getByRole('heading', { name: 'Blocked players' })).toHaveCount(0);
    expect((await say('Hello!')).status()).toBe(200);
  });
});
