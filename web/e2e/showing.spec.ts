import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expectSaved, exported, paste, turns, withoutEngine } from './support/analysis';
import { cell } from './support/board';
import { button } from './support/games';
import { expect, PHONE, test } from './support/site';

const HIVE = String.raw`Base;InProgress;White[3];wS1;bG1 wS1-;wQ \wS1;bQ bG1/`;
const NAME = 'Gambit "<b>" & Co';

const drawn = (page: Page) => page.locator('[data-mark=green], [data-mark=red], [data-mark=blue]');
const pagesOf = async (page: Page) =>
  (await page.pdf({ preferCSSPageSize: true })).toString('latin1').match(/\/Type \/Page\b/g)?.length;

async function middleOf(page: Page, name: string) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await cell(page, name).boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

async function rightDrag(page: Page, from: string, to: string) {
  await cell(page, from).hover();
  await page.mouse.down({ button: 'right' });
  await cell(page, to).hover();
  await page.mouse.up({ button: 'right' });
}

async function downloaded(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

async function embedCode(page: Page): Promise<string> {
  await page.getByText('Embed in another site').click();
  return page.getByLabel('HTML code').inputValue();
}

test('an analysis is drawn on, named, pictured, printed and embedded', async ({ page, site, baseURL }) => {
  await withoutEngine(page);
  await paste(page, HIVE);

  await test.step('pointing at a move shows it, and leaves the board as it was', async () => {
    await turns(page).nth(2).hover();
    await expect(page.locator('.pointed-move [data-mark=focus]')).toHaveCount(1);
    await expect(page.locator('.pointed-label')).toHaveText(String.raw`wQ \wS1`);
    await button(page, 'Share').hover();
    await expect(page.locator('.pointed-move')).toHaveCount(0);
  });

  await test.step('drawings and the name outlast a reload, in the PGN', async () => {
    await rightDrag(page, 'hand:wA1', '0,1');
    await cell(page, '0,0').click({ button: 'right', modifiers: ['Shift'] });
    await button(page, 'More').click();
    await button(page, 'Name the analysis').click();
    await page.getByRole('textbox', { name: 'Name' }).fill(NAME);
    await page.keyboard.press('Enter');
    await expectSaved(page);
    await page.reload();
    await expect(drawn(page)).toHaveCount(2);
    await expect(page.locator('.study-name')).toHaveText(NAME);
    expect(await exported(page)).toContain(String.raw`bQ bG1/ { [%csl RwS1] [%cal GwA1>wS1\] }`);
  });

  await button(page, 'Share').click();
  await test.step('the pictures stand alone', async () => {
    await page.getByText('Picture of the position').click();
    const svg = await downloaded(page, 'SVG');
    expect(svg.name).toBe('Gambit-b-Co.svg');
    expect(svg.bytes.toString()).toContain('fill="rgb(20, 164, 77)"');
    expect(svg.bytes.toString()).not.toMatch(/class=|var\(/);
    const png = (await downloaded(page, 'PNG')).bytes;
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1380]);
  });

  const code = (await embedCode(page)).replace(/http:\/\/club\.test:\d+/, baseURL ?? '');
  await test.step('the printed game has its diagram', async () => {
    await button(page, 'Print the game').click();
    await expect(page.getByRole('heading', { name: NAME })).toBeVisible();
    await expect(page.locator('figure')).toHaveText(['After 2… bQ bG1/']);
    expect(await pagesOf(page)).toBe(1);
  });

  await test.step('the list shows the name, and changes it', async () => {
    await page.goto('/analysis');
    await expect(page.locator('.entry[href^="/analysis/"] b')).toHaveText(NAME);
    await button(page, 'Rename').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Второе имя');
    await page.keyboard.press('Enter');
    await expect(page.locator('.entry[href^="/analysis/"]', { hasNotText: 'Not saved' }).locator('b')).toHaveText(
      'Второе имя',
    );
  });

  await test.step('another site shows it, with the later change', async () => {
    await writeFile(join(site.folder, 'blog.html'), code);
    await page.goto(`${site.url}blog.html`);
    await expect(page.locator('iframe')).toHaveAttribute('title', NAME);
    const frame = page.frameLocator('iframe');
    await expect(frame.getByRole('heading')).toHaveText('Второе имя');
    await expect(frame.locator('[data-mark]')).toHaveCount(2);
    await expect(frame.locator('[data-source]')).toHaveCount(0);
    await frame.getByRole('button', { name: 'Previous move' }).click();
    await expect(frame.locator('[data-mark]')).toHaveCount(0);
  });
});

test('with no server a finger draws, and a frame shows the board but no other page', async ({ newVisitor, site }) => {
  const page = await newVisitor({ ...PHONE, locale: 'en-GB', serviceWorkers: 'block' });
  await withoutEngine(page);
  await paste(page, '[Variant "Dao"]\n\n{ [%csl Bm13] } *', site.at('/analysis'));
  await button(page, 'Draw arrows and mark cells').tap();
  await button(page, 'Red').tap();
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await middleOf(page, 'a1')] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [await middleOf(page, 'e10')] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await cell(page, 'g7').tap();
  await expect(drawn(page)).toHaveCount(3);
  await expectAccessible(page);
  expect(await exported(page)).toContain('{ [%csl Bm13,Rg7] [%cal Ra1e10] } *');

  await button(page, 'Share').click();
  await writeFile(join(site.folder, 'club.html'), await embedCode(page));
  await page.goto(`${site.url}club.html`);
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('[data-mark]')).toHaveCount(3);
  await page.locator('iframe').evaluate((iframe, src) => iframe.setAttribute('src', src), site.at('/settings'));
  await expect(frame.getByText('This page cannot be shown inside another site.')).toBeVisible();
});

test('a set is four sheets of A4, and nothing runs over a sheet in either language', async ({ page }) => {
  for (const game of ['dao', 'vasarely']) {
    await page.goto(`/rules/${game}/print`);
    await expect(page.locator('.sheet')).toHaveCount(4);
    for (const language of ['ru', 'en']) {
      await page.evaluate((chosen) => {
        localStorage.setItem('igroteka.language', JSON.stringify(chosen));
        dispatchEvent(new Event('pageshow'));
      }, language);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      const overflows = await page.locator('.sheet').evaluateAll((sheets) =>
        sheets.map((sheet) => {
          const bottom = sheet.getBoundingClientRect().bottom - parseFloat(getComputedStyle(sheet).paddingBottom);
          return [...sheet.children].some((part) => part.getBoundingClientRect().bottom > bottom + 1);
        }),
      );
      expect(overflows).toEqual([false, false, false, false]);
    }
    expect(await pagesOf(page)).toBe(4);
  }
});
