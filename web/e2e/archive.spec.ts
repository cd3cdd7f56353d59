import { expectAccessible } from './support/accessibility';
import { link, turns, withoutEngine } from './support/analysis';
import { expect, test } from './support/fixtures';
import { button } from './support/games';
import { TestServer } from './support/server';

const game = (white: string, black: string, result: string, moves: string) =>
  `[GameType "Base"] [White "${white}"] [Black "${black}"] [Result "${result}"]\n\n${moves} ${result}\n\n`;

/** The first two are mirror images. */
const GAMES = [
  game('Ann', '<b>Bob</b>', '1-0', String.raw`1. wG1 2. bS1 wG1- 3. wQ \wG1`),
  game('Cy', 'Ann', '0-1', String.raw`1. wG1 2. bS1 -wG1 3. wQ wG1/ 4. bQ -bS1`),
  game('Cy', 'Dee', '1-0', '1. wA1 2. bB1 wA1-'),
].join('');

test('the explorer folds the archive’s games, and leads to them', async ({ page }) => {
  const server = await TestServer.create({ reachable: false });
  try {
    server.archive(GAMES);
    await withoutEngine(page);
    await page.goto(`${server.url}/analysis/new/hive?ruleset=hive`);
    await page.getByRole('switch', { name: 'Opening explorer' }).check();
    const rows = page.locator('.explorer-table tbody tr');
    await expect(rows).toHaveText([/G1.*2.*50%$/, /A1.*1.*100%$/]);
    for (const played of [1, 2]) {
      await rows.first().click();
      await expect(turns(page)).toHaveCount(played);
      await expect(rows).toHaveText([played === 1 ? /S1.*2.*50%$/ : /Q.*2.*50%$/]);
    }
    await expectAccessible(page);

    await link(page, '2 games').click();
    await expect(page.locator('.entries b')).toHaveText(['Cy – Ann', 'Ann – <b>Bob</b>']);
    await page.getByLabel('Player').first().fill('cy');
    await button(page, 'Search').click();
    await expect(page.locator('.entries b')).toHaveText(['Cy – Ann']);
    await expectAccessible(page);
    await page.locator('.entries a').click();
    await expect(page.locator('.evaluation-player')).toHaveText(['Cy', 'Ann']);
    await expect(page.locator('.tree [aria-current]')).toContainText('S1');
    await page.goBack();
    await expect(page.getByLabel('Player').first()).toHaveValue('cy');
  } finally {
    await server.dispose();
  }
});
