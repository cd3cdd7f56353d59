import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { expect, test } from './support/site';

const shownText = (page: Page) => page.locator('body').innerText();

test('a browser that is too old is told so in both languages', async ({ page, site }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, 'structuredClone'));
  await page.goto(site.url);
  expect(await shownText(page)).toMatch(/^This browser is too old.*\n+Этот браузер устарел.*$/);
});

test('a script that cannot be read leaves a sentence', async ({ browser, site }) => {
  const page = await browser.newPage();
  await page.route('**/assets/index-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '?!' }));
  await page.goto(site.url);
  expect(await shownText(page)).toMatch(/^Igroteka did not start.*\n+«Игротека» не запустилась.*$/);
  await page.close();
});

test('a browser without JavaScript is told so', async ({ newVisitor, site }) => {
  const page = await newVisitor({ javaScriptEnabled: false });
  await page.goto(site.url);
  expect(await shownText(page)).toMatch(/^Igroteka needs JavaScript.*\n+Для работы «Игротеки» нужен JavaScript.*$/);
});

test("the site's folder, opened from a disk, says what to use instead", async ({ page, site }) => {
  await page.goto(pathToFileURL(join(site.folder, 'index.html')).href);
  expect(await shownText(page)).toContain('single HTML file');
});

test('no shipped script, ours or a library, has a lookbehind, which Safari lacks before 16.4', ({ site }) => {
  const assets = join(site.folder, 'assets');
  // The patterns in the compiled Java are strings, which TeaVM's own matcher reads.
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js') && !name.startsWith('script.worker'));
  expect(scripts).not.toEqual([]);
  expect(scripts.filter((name) => /\(\?<[=!]/.test(readFileSync(join(assets, name), 'utf8')))).toEqual([]);
});
