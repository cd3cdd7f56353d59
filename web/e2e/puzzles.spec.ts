import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { expectSaved, link, paste, withoutEngine } from './support/analysis';
import { askPosition, cell } from './support/board';
import { button, status } from './support/games';
import { clickMoves, coach } from './support/learning';
import { expect, PHONE, test } from './support/site';

/** A shipped win in two of each game, with the defence that it meets. */
const PUZZLES = {
  hive: {
    id: 'dc6e8c37',
    position:
      'wS1@4,-6 bA2@3,-5 wG2@1,-4 wS2@2,-4 wG1@2,-3 bA1+wB1+bB2@2,-2 bQ@0,-1 bG2@2,-1 bG3@0,0 wQ+bB1@1,0 wA1@0,1 wB2@1,1 bA3@2,1 wA3@3,1 bS1@-1,2 bG1@-2,3 wA2@-3,4 bS2@-4,5 b',
    line: ['bQ -bG2', 'wG3 wS1-', 'bB1 \\bA3'],
  },
  dao: {
    id: '5a4d89ae',
    position: '2r10/13/5r7/13/3RR3r4/3RR1rrr4/7rrr3/3RR1rr1GG2/3RR4GG2/8RR3/8RR3/13/2rr9 r 42',
    line: ['h8-j6,g6-k6,i7-k5', 'Gj5-k5', 'i9-k5'],
  },
  vasarely: {
    id: '165099c8',
    position: '10/10/10/10/2k6q/10/1n3P2K1/10/10/6q3 b - - 3 106',
    line: ['g1h2', 'f4f5', 'h2h4'],
  },
};
type Game = keyof typeof PUZZLES;

const ratingChange = (page: Page) => page.locator('.board-status .badge');

/** Clicks the last turn of a line. */
async function clickTurn(page: Page, game: Game, actions: string[]) {
  const { view } = await askPosition(page, { ruleset: game, position: PUZZLES[game].position, actions });
  await clickMoves(page, view.lastTurn);
}

for (const game of Object.keys(PUZZLES) as Game[]) {
  test(`${game}: with no server a puzzle is solved, across a reload, and the rating rises`, async ({
    newVisitor,
    site,
  }) => {
    const { id, line } = PUZZLES[game];
    const page = await newVisitor({ ...PHONE, locale: 'ru-RU' });
    await page.goto(site.at(`/puzzles/${game}/${id}`));
    await expect(coach(page)).toContainText('Выиграйте в 2 хода');
    await clickTurn(page, game, line.slice(0, 1));
    await expect(coach(page)).toContainText('Верно!');
    await page.reload();
    await expect(coach(page)).toContainText('Верно!');
    await clickTurn(page, game, line);
    await expect(coach(page)).toHaveText('Решено!');
    await expect(ratingChange(page)).toHaveText(/^\+[1-9]/);
    await expectAccessible(page);

    await page.getByRole('link', { name: 'Следующая задача' }).click();
    await expect(page).toHaveURL(new RegExp(`/puzzles/${game}/(?!${id})[0-9a-f]{8}$`));
    await expect(page.getByText(/Решено: 1 из/)).toBeVisible();
    const inHand = page.url();
    await page.goto(site.at(`/puzzles/${game}`));
    await expect(page).toHaveURL(inHand);
  });
}

test('a wrong turn is taken back and costs rating once; then come a hint and the solution', async ({ page }) => {
  await page.goto('/puzzles');
  await expect(page.getByText('Your rating: 800')).toHaveCount(3);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Puzzle of the day' }).first().click();
  await expect(page.getByRole('heading', { name: 'Puzzle of the day' })).toBeVisible();

  await page.goto(`/puzzles/vasarely/${PUZZLES.vasarely.id}`);
  await expect(coach(page)).toContainText('Win in 2 turns');
  await clickTurn(page, 'vasarely', ['b4a2']);
  await expect(page.getByRole('alert')).toContainText('Try again');
  await expect(ratingChange(page)).toHaveText('−80');

  await page.getByRole('button', { name: 'Hint' }).click();
  await expect(page.locator('[data-mark=focus]')).toHaveCount(1);
  await page.getByRole('button', { name: 'Solution' }).click();
  await expect(coach(page)).toContainText('That is the solution');
  await expect(page.getByRole('log')).toContainText('Checkmate');
  await page.goto('/puzzles');
  await expect(page.getByText('Your rating: 720')).toHaveCount(1);
});

test('a wrong defence is punished, a solved puzzle of the day stays solved, and a theme is chosen', async ({
  page,
}) => {
  const position = '7k2/pp8/10/10/10/10/10/r9/7PPP/9K w - - 0 1';
  const set = `700\t1\tvasarely\t${position}\tdefend\tdefence\n`;
  await page.route('**/puzzles*.tsv', (route) => route.fulfill({ body: set }));
  const play = async (turn: string) =>
    clickMoves(page, (await askPosition(page, { ruleset: 'vasarely', position, actions: [turn] })).view.lastTurn);

  await page.goto('/puzzles/vasarely/daily');
  await expect(coach(page)).toContainText('do not let your opponent win on the next turn');
  await play('h2h3');
  await expect(page.getByRole('alert')).toContainText('Then your opponent wins at once');
  await expect(page.getByRole('log')).toContainText('Checkmate');
  await expect(page.getByRole('button', { name: 'Hint' })).toBeEnabled();
  await play('i2i3');
  await expect(coach(page)).toHaveText('Solved in the end.');
  await page.reload();
  await expect(coach(page)).toContainText('You have solved today’s puzzle');

  await page.getByRole('link', { name: 'Themes' }).click();
  await expectAccessible(page);
  await page.getByRole('link', { name: /Defence.*0 of 1/ }).click();
  await expect(page).toHaveURL(/\/puzzles\/vasarely\/[0-9a-f]{8}\?theme=defence$/);
  await page.goto('/puzzles');
  await expect(page.getByRole('link', { name: 'Today’s is solved' })).toHaveCount(1);
});

test('the player’s own mistake in a reviewed game is a puzzle until it is solved at the first try', async ({
  page,
}) => {
  const play = async (from: string, to: string) => {
    await page.locator(`[data-cell=${from}][data-source]`).last().click();
    await cell(page, to).click();
  };
  await withoutEngine(page);
  await page.addInitScript(() => localStorage.setItem('igroteka.name', '"Anna"'));
  await page.goto('/puzzles/vasarely/mistakes');
  await expect(page.getByText('There are no mistakes of yours')).toBeVisible();
  await paste(page, '[White "Anna"]\n\n1. e4 Nc8 2. Qe2 d7 3. Qe3 f7 4. Qa7 *');
  await button(page, 'Review').click();
  await page.locator('.review-tallies').waitFor({ timeout: 120_000 });
  await expectSaved(page);

  await page.goto('/puzzles/vasarely/mistakes');
  await expect(status(page)).toContainText(/In the game you played.*a7/);
  await expectAccessible(page);
  await play('e3', 'a7');
  await expect(page.getByRole('alert')).toContainText('That is not good enough');
  await play('d1', 'c3');
  await expect(coach(page)).toContainText('This one will come back');
  await expect(status(page)).toContainText('Pentagon');

  await link(page, 'Next puzzle').click();
  await expect(coach(page)).toContainText('Find a better turn');
  await play('d1', 'c3');
  await expect(coach(page)).toHaveText('Yes, that is better!');
  await link(page, 'See it in the game’s review').click();
  await expect(status(page)).toContainText('Your blunder');
  await page.goto('/puzzles/vasarely/mistakes');
  await expect(page.getByText('You have solved the only one.')).toBeVisible();
});
