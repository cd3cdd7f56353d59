import { describe, expect, it, vi } from 'vitest';
import type { LoggedEvent, GameState } from '../../../wire';
import type { FullGame } from '../gameStore';
import { GameFeed } from './feed';

function state(version: number, turn = '', turnStart = true): GameState {
  const view = { lastLabel: turn.toUpperCase(), lastTurn: turn.split(','), turnStart };
  return { version, view, offer: null, clock: null } as unknown as GameState;
}

const page = (version: number, actions: string[] = []) =>
  ({ ...state(version), actions, turns: [], mine: ['first'] }) as unknown as FullGame;
const action = (version: number, text: string): LoggedEvent => ({
  type: 'action',
  version,
  at: 0,
  side: 'first',
  index: 0,
  action: text,
});

function newFeed(...pagesOnServer: FullGame[]) {
  const read = vi.fn(async () => pagesOnServer.shift() ?? expect.unreachable('one read too many'));
  return { feed: new GameFeed(page(0), read), read };
}

describe('a game’s feed', () => {
  it('applies an event once, though both the socket and the reply bring it', async () => {
    const { feed } = newFeed();
    await feed.heard(action(1, 'a,b'), state(1, 'a,b'));
    await feed.replied({ ...state(1, 'a,b'), events: [action(1, 'a,b')] });
    expect(feed.page).toMatchObject({ version: 1, actions: ['a', 'b'], turns: [{ label: 'A,B', actions: 2 }] });
  });

  it('lists a turn that was sent action by action as one', async () => {
    const { feed } = newFeed();
    await feed.heard(action(1, 'a'), state(1, 'a', false));
    await feed.heard(action(2, 'b'), state(2, 'a,b'));
    expect(feed.page).toMatchObject({ actions: ['a', 'b'], turns: [{ label: 'A,B', actions: 2 }] });
  });

  it('cuts actions and turns at a take-back', async () => {
    const { feed } = newFeed();
    await feed.heard(action(1, 'a,b'), state(1, 'a,b'));
    await feed.heard(action(2, 'c'), state(2, 'c'));
    await feed.heard({ type: 'take-back', version: 3, at: 0, index: 2 }, state(3, 'a,b'));
    expect(feed.page).toMatchObject({ actions: ['a', 'b'], turns: [{ label: 'A,B' }] });
  });

  it('reads the page after a gap, and again if the game moved on meanwhile', async () => {
    const { feed, read } = newFeed(page(2, ['a', 'b']), page(3, ['a', 'b', 'c']));
    await Promise.all([feed.heard(action(2, 'b'), state(2)), feed.heard(action(3, 'c'), state(3))]);
    expect([feed.page.actions, read.mock.calls.length]).toEqual([['a', 'b', 'c'], 2]);
  });

  it('follows a server that was restored from a backup', async () => {
    const { feed } = newFeed(page(0));
    await feed.heard(action(1, 'a'), state(1, 'a'));
    await feed.greeted(state(0));
    expect(feed.page).toMatchObject({ version: 0, actions: [] });
  });
});
