import { button, listedMoves } from './support/games';
import { expect, test } from './support/site';

test('a browser without WebAssembly GC plays the computer with the JavaScript build', async ({ page, site }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto(site.url);
  await button(page, 'Play Hive').click();
  await page.getByRole('group', { name: 'Your side' }).locator('label').nth(1).click();
  await button(page, 'Start the game').click();
  await expect(listedMoves(page)).toHaveCount(1, { timeout: 90_000 });
  expect(fetched.filter((url) => url.includes('script.worker'))).not.toEqual([]);
  expect(fetched.filter((url) => url.includes('wasm'))).toEqual([]);
});
