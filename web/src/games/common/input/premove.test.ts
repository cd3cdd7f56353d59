import { describe, expect, it } from 'vitest';
import { followsFrom, type Replayer } from '../drawing/playback';
import { move, stateOf } from '../testing';
import { resolvePremove } from './premove';
import { act, NOTHING, type Selector } from './selection';

/** A game of one piece, whose board is its cell. A press on `x` has two meanings. */
const replayer: Replayer<string> = { after: (at, { from, to }) => (at === from ? to : null), fingerprint: (at) => at };
const selector: Selector = {
  canDrag: () => true,
  press: (from, to) => (to === 'x' ? { selected: from, asking: to } : act(`${from}${to}`)),
  drop: (from, to) => act(from + to),
};
const state = stateOf('a', 'first', [move('ab', 'a', 'b'), move('ax', 'a', 'x')]);

describe('a premove', () => {
  it('is played if it is legal, and dropped without a refusal if not', () => {
    expect(resolvePremove({ from: 'a', to: 'b', gesture: 'press' }, selector, state)).toEqual(act('ab'));
    expect(resolvePremove({ from: 'a', to: 'c', gesture: 'drop' }, selector, state)).toEqual(NOTHING);
  });

  it('still asks where its press has two meanings', () => {
    expect(resolvePremove({ from: 'a', to: 'x', gesture: 'press' }, selector, state).asking).toBe('x');
  });

  it('outlasts the opponent’s move or pass, but not a take-back', () => {
    const view = { ...state.view, lastTurn: [move('za', 'z', 'a')] };
    expect(['z', 'a', 'b'].map((before) => followsFrom(replayer, before, view))).toEqual([true, true, false]);
  });
});
