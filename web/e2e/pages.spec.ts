import { gzipSync } from 'node:zlib';
import { expectAccessible } from './support/accessibility';
import { expect, PHONE, test } from './support/fixtures';
import { button, openGame } from './support/games';

const GAMES = ['hive', 'dao', 'vasarely'];
const PAGES = ['/', '/games', '/settings', '/no-such-page', '/game/no-such-game', ...GAMES.map((id) => `/rules/${id}`)];
const SCRIPT_BUDGET_BYTES = 200_000;

const READERS = [
  { name: 'in English, in light, on a desktop', language: 'en', theme: 'light', device: { locale: 'en-US' } },
  { name: 'in Russian, in dark, on a phone', language: 'ru', theme: 'dark', device: { ...PHONE, locale: 'ru-RU' } },
] as const;

for (const { name, language, theme, device } of READERS) {
  test(`every page is accessible ${name}`, async ({ newVisitor }) => {
    const page = await newVisitor({ ...device, colorScheme: theme });
    const dialog = page.getByRole('dialog');
    for (const ruleset of GAMES) {
      await openGame(page, {
        ruleset,
        opponent: 'computer',
        side: 'first',
        clock: { initialSeconds: 600, incrementSeconds: 0 },
      });
      await page.locator('[data-board]').waitFor();
      await expectAccessible(page);
    }
    await page.locator('.tool').last().click();
    await dialog.waitFor();
    await expectAccessible(page);

    for (const path of PAGES) {
      await page.goto(path, { waitUntil: 'networkidle' });
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(language === 'ru' ? /[а-я]/ : /[a-z]/);
      await expectAccessible(page);
    }
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await expect(page.locator('html')).toHaveAttribute('data-theme', theme);

    await page.locator('main .button.primary').click();
    await dialog.locator('summary').click();
    await expectAccessible(page);
  });
}

test('the chosen language and theme are remembered', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Switch between light and dark').click();
  await button(page, /Русский/).click();
  await page.reload();
  await expect(page).toHaveTitle('Игротека');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('the first page is light, asks no other host, and can go on a home screen', async ({ page, baseURL }) => {
  const scripts: Promise<Buffer>[] = [];
  const origins = new Set<string>();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response.body()));
  await page.goto('/', { waitUntil: 'networkidle' });
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(SCRIPT_BUDGET_BYTES);
  expect([...origins]).toEqual([baseURL]);

  const manifest = await page.request.get((await page.locator('link[rel=manifest]').getAttribute('href')) ?? '');
  const { display, icons } = (await manifest.json()) as { display: string; icons: { src: string; type: string }[] };
  expect(display).toBe('standalone');
  for (const { src, type } of icons) expect((await page.request.get(`/${src}`)).headers()['content-type']).toBe(type);
});
