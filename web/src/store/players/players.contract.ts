import { expect, test } from 'vitest';
import { playerKey } from '../../api/playerKey';
import { serverStore } from '../serverStore';
import { becomeNewPlayer, emptyDatabase } from '../testing';
import { findPlayer, joinPlayer, otherPlayers, switchToPlayer } from './players';
import { playerInLink, privateLinkAddress } from './privateLink';

async function playerWithGame(): Promise<string> {
  becomeNewPlayer();
  await serverStore(emptyDatabase()).games.create({ ruleset: 'hive', opponent: 'self' });
  return playerKey();
}

test('a private link is read whole, wrapped or followed by a full stop, and refused when cut short', async () => {
  localStorage.clear();
  const key = await playerWithGame();
  const link = `https://example.org${privateLinkAddress()}`;
  for (const whole of [link, `${link}.`, `${link.slice(0, -9)}\n${link.slice(-9)}`, key]) {
    expect(await playerInLink(whole)).toMatchObject({ key, games: 1 });
  }
  for (let cut = 1; cut <= key.length + 1; cut++) expect(await playerInLink(link.slice(0, -cut))).toBeUndefined();
});

test('players that were left are listed until they are joined', async () => {
  const [first, second] = [await playerWithGame(), await playerWithGame()];
  const listed = async () => (await otherPlayers()).map(({ key }) => key);
  expect(await listed()).toContain(first);
  switchToPlayer(first);
  expect(await listed()).toContain(second);
  await joinPlayer(second);
  expect(await listed()).not.toContain(second);
  expect(await findPlayer()).toMatchObject({ key: first, games: 2 });
});
