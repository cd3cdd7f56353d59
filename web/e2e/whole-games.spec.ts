import { expectAccessible } from './support/accessibility';
import { GIANT_AT_THE_GATE } from './support/dao';
import { expect, PHONE, test } from './support/fixtures';
import { button, currentGame, listedMoves, playTurn, status } from './support/games';

const GAMES = [
  {
    name: 'Hive',
    turns: String.raw`wS1;bQ wS1-;wQ -wS1;bG1 bQ/;wA1 \wQ;bG2 bQ-;wA2 /wQ;bS1 bQ\;wA1 \bQ;bA1 bG2-;wA2 /bQ`.split(';'),
    reason: 'queen-surrounded',
    result: 'White wins',
  },
  {
    name: 'Dao Shi Xiang',
    turns: [...GIANT_AT_THE_GATE, 'Ge4-e5'],
    reason: 'capital-taken',
    result: /giants win/i,
  },
  {
    name: 'Vasarely Chess',
    turns: 'h2h3 h9h8 i1d6 h10h9 f2f3 a9a8 e1g3 a8a7 g3g9'.split(' '),
    reason: 'checkmate',
    result: /warm.* wins/i,
  },
];

test.use({ viewport: PHONE.viewport });

for (const { name, turns, reason, result } of GAMES) {
  test(`two people play ${name} to the end by clicking`, async ({ page }) => {
    await page.goto('/');
    await button(page, `Play ${name}`).click();
    await page.getByRole('radio', { name: 'Same screen' }).check();
    await button(page, 'Start the game').click();

    for (const turn of turns) await playTurn(page, turn);

    await expect(status(page).getByRole('heading')).toHaveText(result);
    await expect(status(page)).toBeInViewport();
    await expect(listedMoves(page)).toHaveCount(turns.length);
    expect((await currentGame(page)).outcome).toEqual({ winner: 'first', reason });
    await expectAccessible(page);
  });
}
