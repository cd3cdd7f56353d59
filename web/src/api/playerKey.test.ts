import { afterEach, expect, test, vi } from 'vitest';

const [ANNA, BORIS, VERA] = ['a'.repeat(32), 'b'.repeat(32), 'v'.repeat(32)];

/** A localStorage with room for so many entries. */
function storage(entries: Record<string, string> = {}, room = Infinity) {
  const methods = {
    getItem: (name: string) => entries[name] ?? null,
    setItem(name: string, value: string) {
      if (!(name in entries) && Object.keys(entries).length >= room) throw new Error('full');
      entries[name] = value;
    },
  };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(entries, methods));
  return entries;
}

function openTab() {
  vi.resetModules();
  return import('./playerKey');
}

afterEach(() => vi.unstubAllGlobals());

test('a tab that was opened before there was a key takes the one that another tab made', async () => {
  storage();
  const [first, second] = [await openTab(), await openTab()];
  const key = second.playerKey();
  expect(key).toHaveLength(first.KEY_LENGTH);
  expect(first.playerKey()).toBe(key);
  expect(first.otherPlayerKeys()).toEqual([]);
});

test('two tabs that each make a key at the same moment agree on one, and keep the other', async () => {
  const [first, second] = [await openTab(), await openTab()];
  const seenByFirst = storage();
  const lost = first.playerKey();
  const seenBySecond = storage();
  const won = second.playerKey();
  storage({ ...seenByFirst, ...seenBySecond });
  expect(first.playerKey()).toBe(won);
  expect(first.otherPlayerKeys()).toEqual([lost]);
});

test('both keys of release 0.1.0 outlast any number of changes, which every tab follows', async () => {
  storage({ 'igroteka.player': `"${ANNA}"`, 'igroteka.former-player': `"${BORIS}"` });
  const [first, second] = [await openTab(), await openTab()];
  expect(second.playerKey()).toBe(ANNA);
  first.setPlayerKey(VERA);
  first.setPlayerKey('g'.repeat(32));
  expect(second.playerKey()).toBe('g'.repeat(32));
  expect(second.otherPlayerKeys().sort()).toEqual([ANNA, BORIS, VERA]);
});

test('a key is not replaced when there is no room to keep it', async () => {
  storage({ 'igroteka.player': `"${ANNA}"` }, 1);
  const tab = await openTab();
  expect(() => tab.setPlayerKey(BORIS)).toThrow(expect.objectContaining({ code: 'storage-full' }));
  expect(tab.playerKey()).toBe(ANNA);
});

test('with storage blocked a key lasts as long as the page, and is known not to be stored', async () => {
  vi.stubGlobal('localStorage', undefined);
  const tab = await openTab();
  expect(tab.playerKey()).toBe(tab.playerKey());
  expect(tab.isPlayerKeyStored()).toBe(false);
  const own = tab.playerKey();
  tab.setPlayerKey(ANNA);
  expect([tab.playerKey(), ...tab.otherPlayerKeys()]).toEqual([ANNA, own]);
});
