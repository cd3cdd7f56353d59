import { effect } from '@preact/signals';
import { describe, expect, it, vi } from 'vitest';
import type { LineQuery } from '../../api/positions';
import type { PositionReply } from '../../wire';
import { Refusal } from '../../wire/refusal';
import { TurnDraft, type DraftPorts } from './draft';
import { keptTurn } from './keptTurn';

/** A game whose turns have two actions, where `win` ends it and `foul` is illegal. */
async function judge({ actions = [] }: LineQuery): Promise<PositionReply> {
  if (actions.includes('foul')) throw new Refusal('foul', 'not allowed', ['a1']);
  const outcome = actions.includes('win') ? { winner: 'first', reason: 'won' } : null;
  return { outcome, view: { position: actions.join(' '), turnStart: actions.length % 2 === 0 } } as PositionReply;
}

function newDraft(ports: Partial<DraftPorts> = {}) {
  const sent: string[][] = [];
  const draft = new TurnDraft(
    { ruleset: 'game', actions: ['x', 'y'] },
    {
      ask: judge,
      onTurn: ({ actions }) => void sent.push(actions),
      needsConfirming: () => false,
      onRefusal: vi.fn(),
      keep: vi.fn(),
      ...ports,
    },
  );
  return { draft, sent };
}

describe('a drafted turn', () => {
  it('is sent whole, once the next turn would start', async () => {
    const { draft, sent } = newDraft();
    await draft.play('a');
    expect([sent, draft.turn?.after.view.position]).toEqual([[], 'x y a']);
    await draft.play('b');
    expect([sent, draft.turn]).toEqual([[['a', 'b']], undefined]);
  });

  it('never seems to await confirming when it does not', async () => {
    const { draft } = newDraft();
    const awaited: boolean[] = [];
    // A component is drawn again a microtask after a signal changes.
    const stop = effect(() => {
      void [draft.turn, draft.sending];
      queueMicrotask(() => awaited.push(draft.finished && !draft.sending));
    });
    await draft.play('win');
    stop();
    expect(new Set(awaited)).toEqual(new Set([false]));
  });

  it('is finished by a win in mid-turn', async () => {
    const { draft, sent } = newDraft();
    await draft.play('win');
    expect(sent).toEqual([['win']]);
  });

  it('can be undone and changed until it is confirmed', async () => {
    const { draft, sent } = newDraft({ needsConfirming: () => true });
    for (const action of ['a', 'b', 'one too many']) await draft.play(action);
    draft.undo();
    await draft.play('c');
    expect(sent).toEqual([]);
    await Promise.all([draft.send(), draft.send()]);
    expect(sent).toEqual([['a', 'c']]);
  });

  it('keeps its earlier actions when one is refused', async () => {
    const { draft, sent } = newDraft();
    await draft.play('a');
    await draft.play('foul');
    expect(draft.refusal).toMatchObject({ code: 'foul', cells: ['a1'] });
    await draft.play('b');
    expect([sent, draft.refusal]).toEqual([[['a', 'b']], null]);
  });

  it.each([
    ['offline', ['win']],
    ['stale', undefined],
  ])('that fails as %s leaves %j on the board', async (code, left) => {
    const { draft } = newDraft({ onTurn: () => Promise.reject(new Refusal(code, '')) });
    await draft.play('win');
    expect([draft.refusal?.code, draft.turn?.actions]).toEqual([code, left]);
  });

  it('is not sent if the position changed while it was being judged', async () => {
    const { draft, sent } = newDraft();
    const playing = draft.play('win');
    draft.abandon();
    await playing;
    expect(sent).toEqual([]);
  });

  it('is cleared whole, with an action that is still being judged', async () => {
    const { draft, sent } = newDraft();
    await draft.play('a');
    const playing = draft.play('b');
    draft.clear();
    await playing;
    expect([sent, draft.turn]).toEqual([[], undefined]);
  });
});

describe('a kept turn', () => {
  async function reloaded(owner: string, ports: Partial<DraftPorts> = {}) {
    const kept = keptTurn(owner, 'start');
    const opened = newDraft({ keep: kept.write, ...ports });
    await opened.draft.restore(kept.read());
    return opened;
  }

  it('comes back half-made, can be undone, and is forgotten once sent', async () => {
    await (await reloaded('half')).draft.play('a');
    const { draft, sent } = await reloaded('half');
    expect(draft.turn?.actions).toEqual(['a']);
    draft.undo();
    for (const action of ['b', 'c']) await draft.play(action);
    expect([sent, (await reloaded('half')).draft.turn]).toEqual([[['b', 'c']], undefined]);
  });

  it('is never sent by itself, though it was on its way', async () => {
    await (await reloaded('lost', { onTurn: () => Promise.reject(new Refusal('offline', '')) })).draft.play('win');
    const { draft, sent } = await reloaded('lost');
    expect([draft.finished, sent]).toEqual([true, []]);
  });

  it('belongs to one owner and one position', () => {
    keptTurn('one', 'start').write(['a']);
    keptTurn('one', 'earlier').write([]);
    const seen = [keptTurn('one', 'start'), keptTurn('one', 'later'), keptTurn('two', 'start')];
    expect(seen.map((kept) => kept.read())).toEqual([['a'], [], []]);
  });
});
