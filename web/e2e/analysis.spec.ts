import { readFile } from 'node:fs/promises';
import { expectAccessible } from './support/accessibility';
import { expectSaved, exported, finishedGame, link, move, paste, turns } from './support/analysis';
import { cell } from './support/board';
import { GIANT_AT_THE_GATE } from './support/dao';
import { expect, PHONE, test } from './support/fixtures';
import { button, currentGame, openGame, status } from './support/games';

/** In each, the last turn passes over a win in one. */
const GAMES = {
  hive: String.raw`wS1;bQ wS1-;wQ -wS1;bG1 bQ/;wA1 \wQ;bG2 bQ-;wA2 /wQ;bS1 bQ\;wA1 \bQ;bA1 bG2-;wA1 bA1-`.split(';'),
  dao: [...GIANT_AT_THE_GATE, 'Ge4-e3'],
  vasarely: 'h2h3 h9h8 i1d6 h10h9 f2f3 a9a8 e1g3 a8a7 a2a3'.split(' '),
};

for (const [ruleset, played] of Object.entries(GAMES)) {
  test(`a game of ${ruleset} is reviewed in one click, and tried again`, async ({ page }) => {
    await page.setViewportSize(PHONE.viewport);
    await page.goto(`/game/${await finishedGame(page, ruleset, played)}`);
    await link(page, 'Review').click();
    await page.locator('.review-tallies').waitFor({ timeout: 120_000 });

    await expect(page.getByRole('img', { name: 'Winning chances through the game' })).toBeVisible();
    await expect(status(page)).toContainText(/misses a win in 1|allows a win in/);
    const reason = await status(page).getByRole('status').textContent();
    await expect(page.locator('[data-mark=best], .tree-line')).toHaveCount(0);
    await expectAccessible(page);

    await button(page, 'Better line').click();
    await expect(page.locator('.playout [aria-current]')).toBeVisible();
    await button(page, 'To the mistake').click();
    await expect(page.locator('[data-mark=best]').first()).toBeAttached();

    await button(page, 'Try again').click();
    await button(page, 'Start the game').click();
    await page.waitForURL(/\/game\/[^/]+$/);
    const { start, opponent, toAct, players } = await currentGame(page);
    expect({ opponent, fromPosition: start !== null }).toEqual({ opponent: 'computer', fromPosition: true });
    expect(toAct && players[toAct]).toMatchObject({ level: null });
    await page.goBack();
    await expect(status(page)).toContainText(reason ?? 'no reason');
  });
}

test('a mistake’s punishment is played out, and the better move can be looked for', async ({ page }) => {
  const play = async (from: string, to: string) => {
    await page.locator(`[data-cell=${from}][data-source]`).last().click();
    await cell(page, to).click();
  };
  await paste(page, '[White "Anna"]\n\n1. e4 Nc8 2. Qe2 d7 3. Qe3 f7 4. Qa7 *');
  await button(page, 'Review').click();
  await expect(status(page)).toContainText(/Anna: blunder.*Pentagon/s, { timeout: 120_000 });
  await button(page, 'Punishment').click();
  await expect(page.locator('.playout [aria-current]')).toBeVisible();
  await button(page, 'To the mistake').click();

  await button(page, 'Find better').click();
  await play('e3', 'a7');
  await expect(status(page)).toContainText('is not good enough');
  await play('d1', 'c3');
  await expect(status(page)).toContainText('is a good move');
  await expect(page.locator('.tree-line')).toHaveCount(1);
});

test('on a tall phone, the Hive table leaves room for the review', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`/game/${await finishedGame(page, 'hive', GAMES.hive)}/review`);
  await page.locator('.review-tallies').waitFor({ timeout: 120_000 });
  const verdict = await status(page).boundingBox();
  const controls = await page.locator('.board-controls').boundingBox();
  expect(verdict && verdict.y + verdict.height).toBeLessThanOrEqual(controls?.y ?? 0);
});

test('the current move stays in sight when its box shrinks', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 1000 });
  await paste(page, `1. e4 { ${'A long comment. '.repeat(30)} } e7 *`);
  await turns(page).last().click();
  await page.setViewportSize({ width: 1280, height: 640 });
  await expect(turns(page).last()).toBeInViewport();
});

test('variations are made, promoted, kept, shared and exported', async ({ page, newVisitor }) => {
  await paste(page, '1. e4 { <b>centre</b> } e7 *');
  await expect(page.locator('.tree-comment')).toHaveText('<b>centre</b>');

  await test.step('three lines are drawn as arrows', async () => {
    await expect(page.locator('.engine-lines li')).toHaveCount(3);
    await expect(page.locator('[data-mark=best], [data-mark=good]')).toHaveCount(3);
    await expectAccessible(page);
  });

  await test.step('a variation becomes the main line, and outlasts a reload', async () => {
    await button(page, 'Previous move').click();
    await move(page, 'd9', 'd7');
    await expect(page.locator('.tree-line')).toContainText('d7');
    await button(page, 'Edit').click();
    await page.getByRole('textbox', { name: 'Comment' }).fill('sharper');
    await button(page, 'Make it the main line').click();
    await expect(page.locator('.tree-line')).toContainText('e7');
    await page.reload();
    await expect(page.locator('.tree')).toContainText('sharper');
  });

  await button(page, 'Share').click();
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'PGN with variations').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain('1... d7 { sharper } (1... e7)');
  await expect(page.getByRole('textbox', { name: 'Link to this analysis' })).toBeVisible();
  await button(page, 'Close').click();

  await test.step('a later change reaches a friend', async () => {
    await page.locator('.tree-line button').click();
    await button(page, 'Edit').click();
    await button(page, 'Delete from here').click();
    await expectSaved(page);
    const friend = await newVisitor();
    await friend.goto(page.url());
    await expect(turns(friend)).toHaveText([/e4/, /d7/]);
    await friend.close();
  });

  await test.step('the analysis is in my list', async () => {
    await link(page, 'Analysis').click();
    await button(page, 'Delete the analysis').click();
    await button(page, 'Delete').click();
    await expect(page.getByRole('heading', { name: 'Saved analyses' })).toBeHidden();
  });
});

test('a review leaves a coach’s marks alone, and says when it is partial', async ({ page }) => {
  await paste(page, '1. e4 $2 { [%eval 0.2] coach } (1. a3) (1. e4 $5 { same }) Nc8 2. Qe2 d7 3. Qe3 f7 4. Qa7 $3 *');
  await button(page, 'Review').click();
  await page.locator('.review-tallies').waitFor({ timeout: 120_000 });
  await expect(status(page)).toContainText('blunder');
  const once = await exported(page);
  expect(once).toMatch(/1\. e4 \$2 \{ \[%review [^\]]*] \[%eval 0\.2] coach } \(1\. a3\) \(1\. e4 \$5 \{ same }\)/);
  expect(once).toContain('4. Qa7 $3 {');

  await turns(page).first().click();
  await expect(page.locator('.fault')).toBeHidden();

  await button(page, 'Last move').click();
  await move(page, 'h9', 'h8');
  await expect(page.locator('.review-partial')).toContainText('7 of 8');
  await button(page, 'Finish').click();
  await page.locator('.review-tallies').waitFor({ timeout: 120_000 });
  await expect(page.locator('.review-partial')).toBeHidden();
});

test('a file that is not UTF-8 is refused until its encoding is chosen', async ({ page }) => {
  await page.goto('/analysis');
  const buffer = Buffer.from('[White "Zoe"]\n\n1. e4 {le coup à jouer} *\n', 'latin1');
  await page.locator('input[type=file]').setInputFiles({ name: 'game.pgn', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('alert')).toContainText('Line 3');
  await page.getByLabel('Encoding').selectOption('koi8-r');
  await expect(page.locator('.encoding-preview')).toContainText('le coup Ю jouer');
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await expectAccessible(page);
  await button(page, 'Open in this encoding').click();
  await expect(page.locator('.tree-comment')).toHaveText('le coup à jouer');
});

test('a broken record names its fault in Russian, and opens up to it', async ({ newVisitor }) => {
  const page = await newVisitor({ ...PHONE, locale: 'ru-RU' });
  await paste(page, '1. wS1\n2. bQ wS1-\n3. wQ -wS1\n4. bG1 bQ/\n5. wS1 bG1-');
  await expect(page.getByRole('alert')).toContainText(/Строка 5, ход 5 wS1 bG1-.*ул(ей|ья)/is);
  await expectAccessible(page);
  await button(page, 'Открыть партию до этого хода').click();
  await expect(turns(page)).toHaveCount(4);
});

test('a file keeps its encoding, offers its games, and may not be huge', async ({ page }) => {
  const upload = (buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'games.txt', mimeType: 'text/plain', buffer });
  await page.goto('/analysis');
  await upload(Buffer.alloc(2 * 1024 * 1024 + 1, 'x'));
  await expect(page.getByRole('alert')).toContainText('2 MB');

  await upload(Buffer.from('\ufeff[White "Борис"]\n\n1. e4 *\n\n[White "Вера"]\n\n1. d4 d7 *\n', 'utf16le'));
  await page.getByRole('button', { name: /Вера/ }).click();
  await expect(turns(page)).toHaveText([/d4/, /d7/]);
  await page.goBack();
  await expect(page.getByRole('button', { name: /Борис/ })).toBeVisible();
});

test('a live game between people is not analysed', async ({ page }) => {
  await openGame(page, { ruleset: 'hive', opponent: 'friend' });
  await page.goto(`${page.url()}/analysis`);
  await expect(page.getByRole('alert')).toContainText('still being played');
});
