import type { Page } from '@playwright/test';
import { packLink, unpackLink } from '../src/sharing/linkCodec';
import { expectAccessible } from './support/accessibility';
import { button, listedMoves, status } from './support/games';
import { playMove, startChess } from './support/play';
import { expect, PHONE, test } from './support/site';

/** People keep links in their chats, so these two must open in every release. Never edit them. */
const FORMAT_1 = [
  '1.JYzBCcJAFER7mXMOJmgke7YL8fAxs7KwrvD_riJiD5ZiA_aQkvwQ5jRvhvdCmhGwO-97TjL1shllGAUdtGUaq493MVHmp0Oroo5Ky9kLy0z1Q0xq1dciV3pdPsvP83VSmxZDOIIDtzh1uMVItYPKAyFKNnZwSyqXVfr-Aw.8480149c',
  '1.NcvBCsJAEAPQf8m5B1u0pXv2L8TD0E2lsE5hZlcR8d8dEI_JS97YMhJOy9RzlrmXwyjDKOhgrdBZAx_iYiyvKL2KRaWtlAjUTIuBc9k1B6vc-dfaTB3pAg48hnHmhGuHfV1pfjZ5IlVrDNG86e33-3wB.d3f3ab66',
];

async function takeLink(page: Page): Promise<string> {
  const link = await page.getByLabel('Link to the game').inputValue();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  return link;
}

/** The same link with other turns in it, whole and with a true checksum. */
function withTurns(link: string, ...turns: string[]): string {
  return link.replace(/[^/]+$/, (packed) => packLink(JSON.stringify({ ...JSON.parse(unpackLink(packed)), turns })));
}

test('two friends play by link, and each refuses what the other may not do', async ({
  page: anna,
  newVisitor,
  site,
}) => {
  const boris = await newVisitor(PHONE);
  await startChess(anna, site.at('/'), 'Friend');
  await playMove(anna, 'e2e4', { confirm: true });
  await anna.getByLabel('Link to the game').waitFor();
  await expectAccessible(anna);
  const first = await takeLink(anna);

  await boris.goto(first);
  await expect(listedMoves(boris)).toHaveText(['e4']);
  await playMove(boris, 'e9e7', { confirm: true });
  const reply = await takeLink(boris);

  for (const [link, reason] of [
    [reply.slice(0, -15), 'is cut short'],
    [withTurns(reply, 'd2d4', 'e9e7'), 'changes moves that were already played'],
    [withTurns(reply, 'e2e4', 'e9e7', 'a2a3'), 'makes a move or a decision for you'],
    [withTurns(reply, 'e2e4', 'e9e1'), 'against the rules'],
    [site.at(`/link/${packLink('{"id": "abcdefgh", "turns": 5}')}`), 'is not a game'],
  ] as const) {
    await anna.goto(link);
    await expect(anna.getByRole('alert')).toContainText(reason);
  }

  await test.step('a link is pasted, and ones that bring nothing say so', async () => {
    await anna.goto(site.at('/'));
    await anna.getByLabel(/paste it/).fill(`Your move: file:///C:/igroteka.html${new URL(reply).hash}.`);
    await button(anna, 'Open').click();
    await expect(listedMoves(anna)).toHaveText(['e4', 'e7']);
    await anna.goto(first);
    await expect(status(anna)).toContainText('your own link');
    await anna.goto(reply);
    await expect(status(anna)).toContainText('nothing new');
    await expect(status(anna)).toContainText('Your turn');
  });

  await test.step('a resignation travels, and both keep the game', async () => {
    await button(anna, 'Resign').click();
    await anna.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await boris.goto(await takeLink(anna));
    await expect(status(boris)).toContainText('Your opponent resigned');
    for (const page of [anna, boris]) await page.goto(site.at('/games'));
    await expect(anna.locator('.game-row')).toContainText('Lost');
    await expect(boris.locator('.game-row')).toContainText('Won');
  });
});

test('links of format 1 still open', async ({ page, site }) => {
  await page.goto(site.at(`/link/${FORMAT_1[0]}`));
  await expect(page.locator('.player-bar[data-side=first]')).toContainText('Анна');
  await page.goto(site.at('/games'));
  await page.getByRole('button', { name: /^Delete/ }).click();
  await button(page, 'Delete').click();
  await page.getByText('You have no games yet').waitFor();

  await page.goto(site.at(`/link/${FORMAT_1[1]}`));
  await expect(listedMoves(page)).toHaveText(['e4', 'e7']);
  await expect(status(page)).toContainText('new to this browser');
  await button(page, 'Accept').click();
  await expect(page.getByLabel('Link to the game')).toBeVisible();
  await expect(status(page)).toContainText('By agreement');
});
