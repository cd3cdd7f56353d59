// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch, type Browser, type Page } from 'puppeteer-core';
import { expect, runSiteCommand, test } from './support/site';

const { FIREFOX } = process.env;
test.skip(!FIREFOX, 'install Firefox, or set FIREFOX to its path');

let firefox: Browser;
test.beforeAll(async () => {
  firefox = await launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    timeout: 120_000,
    extraPrefsFirefox: { 'intl.accept_languages': 'en', 'network.proxy.type': 0 },
  });
});
test.afterAll(() => firefox.close());

async function open(url: string, faults: string[]): Promise<Page> {
  const page = await firefox.newPage();
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => faults.push(String(error)));
  await page.goto(url);
  return page;
}

async function playComputerAndReload(page: Page) {
  const moves = () => page.$$eval('.move-list button', (buttons) => buttons.length);
  await page.locator('button[aria-label="Play Vasarely Chess"]').click();
  await page.locator('dialog button[type=submit]').click();
  await page.waitForSelector('.turn-line.mine');
  await page.locator('[data-cell=e2]').click();
  await page.locator('[data-cell=e4]').click();
  await expect.poll(moves).toBe(2);
  await page.reload();
  await expect.poll(moves).toBe(2);
}

test('Firefox plays the single file from a disk', async ({ faults }, { outputDir }) => {
  const file = join(outputDir, 'igroteka.html');
  runSiteCommand('--single-file', file);
  await playComputerAndReload(await open(pathToFileURL(file).href, faults));
});

test('Firefox plays the site with no network after one visit', async ({ faults, site }) => {
  const page = await open(site.url, faults);
  await page.waitForSelector('.site-footer span');
  site.reachable = false;
  try {
    await page.reload();
    await playComputerAndReload(page);
  } finally {
    site.reachable = true;
  }
});
