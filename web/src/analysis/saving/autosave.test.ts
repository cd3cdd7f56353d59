import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import type { Heading, Study } from '../../wire';
import { Refusal } from '../../wire/refusal';
import { Autosave, type AutosavePorts } from './autosave';
import type { Unsaved } from './outbox';

const saying = (comment: string): Study => ({
  ruleset: 'x',
  position: null,
  tags: [],
  outcome: null,
  line: { comment, steps: [] },
});

let rows: Map<string, { pgn: string; version: number }>;
let entries: Map<string, Unsaved>;
/** `deaf` stores the change and loses the answer. Any other trouble is the code of a refusal. */
let trouble: string | null;
let outboxIsFull: boolean;
let entriesMade = 0;

const ports: AutosavePorts = {
  analyses: {
    async save(id, { pgn, version }) {
      await Promise.resolve();
      if (trouble && trouble !== 'deaf') throw new Refusal(trouble, '');
      const stored = rows.get(id);
      if (stored?.pgn !== pgn) {
        if ((stored?.version ?? 0) !== version) throw new Refusal(stored ? 'stale' : 'not-found', '');
        rows.set(id, { pgn, version: version + 1 });
      }
      if (trouble) throw new Refusal('offline', '');
      return rows.get(id)?.version ?? 0;
    },
  },
  outbox: {
    add(unsaved) {
      if (outboxIsFull) return null;
      entries.set(String(++entriesMade), unsaved);
      return String(entriesMade);
    },
    read: (name) => entries.get(name),
    remove: (name) => void entries.delete(name),
    names: () => [...entries.keys()],
  },
  exportStudy: ({ line }) => Promise.resolve({ pgn: line.comment, heading: {} as Heading }),
  onPending: () => undefined,
};

const wait = (millis = 0) => vi.advanceTimersByTimeAsync(millis);
const stored = () => [...rows.values()].map(({ pgn }) => pgn);
const openTab = () => new Autosave(ports, null, { id: 'a', version: 1 });
const resumeAll = () => [...entries].map(([name, unsaved]) => Autosave.resume(ports, name, unsaved));

beforeEach(() => {
  vi.useFakeTimers();
  rows = new Map([['a', { pgn: 'start', version: 1 }]]);
  entries = new Map();
  trouble = null;
  outboxIsFull = false;
});
afterEach(() => void vi.useRealTimers());

it('saves a finished edit at once, and typing after a pause', async () => {
  const tab = openTab();
  tab.change(saying('one'), 'final');
  tab.change(saying('two'), 'final');
  await wait();
  tab.change(saying('typed'), 'passing');
  await wait(100);
  expect(stored()).toEqual(['two']);
  await wait(2000);
  expect(stored()).toEqual(['typed']);
  expect(tab.state.value.unsaved).toBeNull();
  expect(entries.size).toBe(0);
});

it('keeps both sides of a conflict, and goes on saving the copy', async () => {
  const [fresh, stale] = [openTab(), openTab()];
  fresh.change(saying('newer'), 'final');
  await wait();
  stale.change(saying('older'), 'final');
  await wait();
  stale.change(saying('older, continued'), 'final');
  await wait();
  expect(stored()).toEqual(['newer', 'older, continued']);
  expect(stale.state.value.rival).toBe('a');
});

it('saves anew what was deleted elsewhere', async () => {
  rows.clear();
  openTab().change(saying('mine'), 'final');
  await wait();
  expect(stored()).toEqual(['mine']);
});

it.each(['offline', 'storage-full', 'deaf'])('retries after "%s", and makes no copy', async (kind) => {
  const tab = openTab();
  trouble = kind;
  tab.change(saying('one'), 'final');
  await wait();
  tab.change(saying('two'), 'final');
  await wait(60_000);
  expect(tab.state.value).toMatchObject({ unsaved: saying('two'), kept: true, error: expect.any(Refusal) as Refusal });
  trouble = null;
  await wait(30_000);
  expect(stored()).toEqual(['two']);
  expect(tab.state.value).toMatchObject({ unsaved: null, error: null, rival: null });
});

it('leaves for the next page what a closed tab had not saved, or had no answer to', async () => {
  const closed = openTab();
  trouble = 'deaf';
  closed.change(saying('one'), 'final');
  await wait();
  closed.change(saying('two'), 'passing');
  vi.clearAllTimers();
  trouble = null;
  resumeAll();
  await wait();
  expect(stored()).toEqual(['two']);
  expect(entries.size).toBe(0);
});

it('lets go of an entry that its own tab has since replaced', async () => {
  const open = openTab();
  trouble = 'offline';
  open.change(saying('one'), 'final');
  await wait();
  resumeAll();
  await wait();
  open.change(saying('two'), 'final');
  trouble = null;
  await wait(60_000);
  expect(stored()).toEqual(['two']);
});

it('says when the changes are in the tab alone', async () => {
  const tab = openTab();
  trouble = 'storage-full';
  outboxIsFull = true;
  tab.change(saying('one'), 'final');
  await wait();
  expect(tab.state.value).toMatchObject({ unsaved: saying('one'), kept: false });
});
