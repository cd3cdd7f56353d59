import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { cell } from './support/board';
import { expect, test } from './support/fixtures';
import { button, currentGame, listedMoves, openGame, playTurn } from './support/games';

const prompt = (page: Page) => page.locator('.board-prompt');
const focusedCell = (page: Page) => page.locator('[role=gridcell]:focus');

async function tap(page: Page, ...cells: string[]) {
  for (const name of cells) await cell(page, name).click();
}

async function pressEnterOn(page: Page, name: string) {
  await button(page, name).focus();
  await page.keyboard.press('Enter');
}

test('a Mosquito that may climb or throw asks which', async ({ page }) => {
  const moves = String.raw`wP;bP wP-;wQ \wP;bQ bP/;wM /wP;bM bP\;wB1 -wP;bL bP-;wL -wQ;bB1 bL-`;
  await openGame(page, { ruleset: 'hive:mlp', opponent: 'self', position: `Base+MLP;;;${moves}` });
  await tap(page, '0,0');
  await expect(prompt(page)).toContainText('the hive would split');
  await tap(page, '0,0', '-1,1', '-1,0');
  await expect(button(page, 'Climb onto it')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Throw it').click();
  await tap(page, '-1,2');
  await expect(listedMoves(page)).toHaveText([/wB1 /]);
});

test('a tapped piece is named, and the promotion dialog keeps the arrow keys', async ({ page }) => {
  await openGame(page, { ruleset: 'vasarely', opponent: 'self', position: '5r4/P9/9k/10/10/10/10/10/5B4/5K4 b' });
  await playTurn(page, 'j8j7');
  await tap(page, 'f10');
  await expect(prompt(page)).toContainText('Quasar: the rook');
  await tap(page, 'f2');
  await expect(prompt(page)).toHaveText('Rhombus: cannot move, because it shields your Okta.');
  await tap(page, 'a9', 'a10');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(cell(page, 'a10')).toHaveAccessibleName('a10, warm Quasar');
  await expect(focusedCell(page)).toHaveCount(1);
});

test('a half-made turn outlasts a reload, and Throw and Undo hand the focus to the board', async ({ page }) => {
  const position = 'GG9GG/GG9GG/13/13/4rrrrr4/4rrrrr4/4rrrrr4/4rrrrr4/5rrrr4/13/13/GR9GG/GG9GG g 1';
  await openGame(page, { ruleset: 'dao', opponent: 'self', position });
  await cell(page, 'b2').dblclick();
  await expect(prompt(page)).toHaveText('Pick a giant.');
  await cell(page, 'b2').press('Enter');
  await pressEnterOn(page, 'Throw this rider');
  await expect(prompt(page)).toContainText('to land on');
  await expect(focusedCell(page)).toHaveCount(1);

  await page.reload();
  await expect(prompt(page)).toContainText('to land on');
  await pressEnterOn(page, 'Undo');
  await expect(cell(page, 'b2')).toHaveAccessibleName(/^b2, rider/);
  await expect(focusedCell(page)).toHaveCount(1);
});

test('Pass hands the focus to the board', async ({ page }) => {
  await openGame(page, { ruleset: 'hive', opponent: 'self', position: 'bQ@-1,0 wQ@0,0 bA1@1,0 w' });
  await cell(page, '0,0').press('Enter');
  await pressEnterOn(page, 'Pass');
  await expect(listedMoves(page)).toHaveText(['pass']);
  await expect(focusedCell(page)).toHaveCount(1);
});

test('in Russian on the smallest phones, no two labels of the toolbar touch', async ({ newVisitor }) => {
  const page = await newVisitor({ locale: 'ru-RU' });
  await openGame(page, { ruleset: 'vasarely', opponent: 'self' });
  await playTurn(page, 'e2e4');
  for (const size of [
    { width: 320, height: 568 },
    { width: 740, height: 340 },
  ]) {
    await page.setViewportSize(size);
    const overflowing = await page
      .locator('.board-controls, .board-controls .tool')
      .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent));
    expect(overflowing).toEqual([]);
  }
});

test('a phone gets the calm Vasarely board, unless the other was chosen', async ({ newVisitor }) => {
  const page = await newVisitor({ viewport: { width: 360, height: 680 } });
  await openGame(page, { ruleset: 'vasarely', opponent: 'self' });
  await button(page, 'More').click();
  await expect(page.getByRole('radio', { name: 'Calm' })).toBeChecked();
  await page.getByRole('radio', { name: 'Op art' }).check();
  await page.reload();
  await button(page, 'More').click();
  await expect(page.getByRole('radio', { name: 'Op art' })).toBeChecked();
});

test('a premove is played when the turn comes, and one that has become illegal is dropped', async ({ page }) => {
  const clock = { initialSeconds: 600, incrementSeconds: 0 };
  await openGame(page, { ruleset: 'vasarely', opponent: 'friend', side: 'second', open: true, clock });
  const game = `/api/games/${(await currentGame(page)).id}`;
  const { token } = await (await page.request.post(`${game}/join`, { data: {} })).json();
  const opponentPlays = (index: number, action: string) =>
    page.request.post(`${game}/actions`, { data: { index, action }, headers: { Authorization: `Bearer ${token}` } });
  await opponentPlays(0, 'e2e4');
  await playTurn(page, 'e9e7');

  await tap(page, 'a9', 'a8');
  await expect(prompt(page)).toContainText('Premove');
  await opponentPlays(2, 'e4e5');
  await expect(listedMoves(page)).toHaveCount(4);

  await tap(page, 'e7', 'e6');
  await opponentPlays(4, 'e5e6');
  await page.locator('.turn-line.mine').waitFor();
  await expect(prompt(page)).not.toContainText('Premove');
  expect((await currentGame(page)).actions).toEqual(['e2e4', 'e9e7', 'e4e5', 'a9a8', 'e5e6']);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('a tapped piece sets off before its move is played, and travels once', async ({ page }) => {
    await openGame(page, { ruleset: 'vasarely', opponent: 'self' });
    await tap(page, 'e2');
    const journeys = await page.evaluateHandle(() => {
      const movesListed: number[] = [];
      new MutationObserver((changes) => {
        const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
        if (added.some((node) => node instanceof Element && node.matches('[data-travelling]')))
          movesListed.push(document.querySelectorAll('.move-list button').length);
      }).observe(document.body, { childList: true, subtree: true });
      return movesListed;
    });
    await cell(page, 'e4').dblclick();
    await expect(listedMoves(page)).toHaveText(['e4']);
    await expect(page.locator('[data-travelling]')).toHaveCount(0);
    expect(await journeys.jsonValue()).toEqual([0]);
  });
});
