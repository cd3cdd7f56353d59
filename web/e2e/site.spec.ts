import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { cell } from './support/board';
import { button, listedMoves } from './support/games';
import { TestServer } from './support/server';
import { playMove, startChess } from './support/play';
import { expect, runSiteCommand, StaticSite, test } from './support/site';

const GAMES = ['Hive', 'Dao Shi Xiang', 'Vasarely Chess'];
const FIRST_MOVE_BUDGET_BYTES = 2_000_000;

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const heading = (page: Page) => page.getByRole('heading', { level: 1 });

/** Starts a game from the home page in which the computer moves first, and waits for that move. */
async function letComputerOpen(page: Page, game: string) {
  await button(page, `Play ${game}`).click();
  await page.getByRole('group', { name: 'Your side' }).locator('label').nth(1).click();
  await button(page, 'Start the game').click();
  await expect(listedMoves(page)).toHaveCount(1);
}

/** Replaces the site as GitHub Pages does: every asset gets a new name, and the old ones are gone. */
function publishNextRelease({ folder }: StaticSite) {
  const assets = readdirSync(join(folder, 'assets'));
  const names = new RegExp(assets.map((name) => name.replaceAll('.', '\\.')).join('|'), 'g');
  for (const path of [...assets.map((name) => `assets/${name}`), 'index.html', 'sw.js']) {
    const renamed = readFileSync(join(folder, path), 'latin1')
      .replace(names, 'next-$&')
      .replace(/"revision":"/g, '$&next-');
    rmSync(join(folder, path));
    writeFileSync(join(folder, path.replace('assets/', 'assets/next-')), renamed, 'latin1');
  }
}

const entryScript = (page: Page) => page.locator('script[type=module]').getAttribute('src');

test('a first move needs a small download, with no other game’s network', async ({ page, context, site }) => {
  const fetched = new Set<string>();
  context.on('request', (request) => fetched.add(request.url()));
  await page.goto(site.url);
  await letComputerOpen(page, 'Hive');
  const files = [...fetched].map((url) => url.replace(site.url, '') || 'index.html');
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(site.folder, file))).length, 0);
  expect(bytes).toBeLessThan(FIRST_MOVE_BUDGET_BYTES);
  expect(files.filter((file) => /\.net$|-weights/.test(file))).toEqual([expect.stringContaining('hive')]);

  await page.reload();
  await expect(listedMoves(page)).toHaveCount(1);
});

test('the single file plays from a disk, and keeps its game', async ({ page, context }, { outputDir }) => {
  const file = join(outputDir, 'мои игры', 'igroteka.html');
  runSiteCommand('--single-file', file);
  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await letComputerOpen(page, 'Dao Shi Xiang');
  await page.reload();
  await expect(listedMoves(page)).toHaveCount(1);
  await link(page, 'Puzzles').click();
  await page.locator('main .button.primary').first().click();
  await expect(page.locator('[data-board]')).toBeVisible();

  await page.goto(`${pathToFileURL(file).href}#/analysis/new/vasarely`);
  await page.getByRole('switch', { name: 'Opening explorer' }).check();
  await expect(page.locator('.explorer-table tbody tr'), 'the engine’s book').toHaveCount(8);

  await startChess(page, pathToFileURL(file).href, 'Friend', 'Warm');
  await playMove(page, 'e2e4', { confirm: true });
  await expect(page.getByLabel('Link to the game'), 'no path of this disk').toHaveValue(/^igroteka\.html#\/link\//);
});

test('with no service worker, a page whose files have gone opens in the new release', async ({ page }) => {
  const site = await StaticSite.create();
  try {
    await page.goto(site.url);
    publishNextRelease(site);
    await link(page, 'Settings').click();
    await expect(heading(page)).toHaveText('Settings');
    expect(await entryScript(page)).toContain('next-');
  } finally {
    site.dispose();
  }
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('after one visit all three games work with no network, in both languages', async ({ page, context, site }) => {
    await page.goto(site.url);
    await page.getByText('everything works with no internet').waitFor();
    await page.close();
    site.reachable = false;
    try {
      const offline = await context.newPage();
      for (const game of GAMES) {
        await offline.goto(site.url);
        await letComputerOpen(offline, game);
      }
      await button(offline, /Русский/).click();
      await offline.goto(site.at('/rules/hive'));
      await offline.reload();
      await expect(heading(offline)).toHaveText('Улей: правила');
      await offline.goto(site.at('/puzzles/dao'));
      await expect(offline.locator('[data-board]')).toBeVisible();
    } finally {
      site.reachable = true;
    }
  });

  test('an update is offered, and a game in another tab goes on with the old release', async ({ page, context }) => {
    const site = await StaticSite.create();
    try {
      await page.goto(site.url);
      await page.getByText('everything works with no internet').waitFor();
      await button(page, 'Play Vasarely Chess').click();
      await button(page, 'Start the game').click();
      await cell(page, 'e2').waitFor();

      publishNextRelease(site);
      const other = await context.newPage();
      await other.goto(site.url);
      await button(other, 'A new version is ready').click();
      expect(await entryScript(other)).not.toContain('next-');
      await Promise.all([other.waitForEvent('load'), button(other, 'Update').click()]);
      expect(await entryScript(other)).toContain('next-');

      await page.bringToFront();
      await cell(page, 'e2').click();
      await cell(page, 'e4').click();
      await expect(listedMoves(page)).toHaveCount(2);
      await link(page, 'Settings').click();
      await expect(heading(page)).toHaveText('Settings');
      await page.goBack();
      expect(await entryScript(page)).not.toContain('next-');

      await button(page, 'A new version is ready').click();
      await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
      expect(await entryScript(page)).toContain('next-');
      await expect(listedMoves(page)).toHaveCount(2);
    } finally {
      site.dispose();
    }
  });

  test('the hosted site analyses without its server, and keeps none of its answers', async ({ page }) => {
    const server = await TestServer.create({ reachable: false });
    try {
      await page.goto(server.url);
      await page.getByText('now open with no connection').waitFor();
      await page.goto(`${server.url}/games`);
      await expect(heading(page)).toHaveText('My games');
      await server.crash();

      await page.goto(`${server.url}/analysis/new/vasarely`);
      await expect(cell(page, 'e2')).toBeVisible();
      const kept = await page.evaluate(async () => {
        const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
        return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
      });
      expect(kept).not.toEqual([]);
      expect(kept.filter((url) => /\/(api|internal)\//.test(url))).toEqual([]);
    } finally {
      await server.dispose();
    }
  });
});
