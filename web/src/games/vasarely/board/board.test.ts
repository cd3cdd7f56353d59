import { describe, expect, it } from 'vitest';
import { distance } from '../../common/drawing/geometry';
import { act, NOTHING } from '../../common/input/selection';
import { move, stateOf } from '../../common/testing';
import { layoutOf } from '../drawing/layout';
import { placement, replayer, START } from '../position/pieces';
import { announce } from '../words/announce';
import { selectorFor } from './selector';

describe('the field', () => {
  it('has a dark a1 at the lower left, or at the upper right when flipped', () => {
    expect(layoutOf('calm', false).tile('a1')).toMatchObject({ dark: true, at: { x: -450, y: 450 } });
    expect(layoutOf('calm', true).tile('a1')).toMatchObject({ dark: true, at: { x: 450, y: -450 } });
  });

  it('swells in the middle, and leaves every cell three quarters of its width', () => {
    const { tiles, pointOf } = layoutOf('op-art', false);
    const gaps = tiles.flatMap((a) => tiles.filter((b) => b !== a).map((b) => distance(a.at, b.at)));
    expect(distance(pointOf('e5'), pointOf('f5'))).toBeGreaterThan(120);
    expect(Math.min(...gaps)).toBeGreaterThan(75);
  });

  it('writes the start as the rules do', () => {
    expect(placement(START)).toBe('rbhnqknhbr/pppppppppp/10/10/10/10/10/10/PPPPPPPPPP/RBHNQKNHBR');
  });
});

describe('pressing', () => {
  const promotions = [...'qrbnh'].map((letter) => move(`a9a10${letter}`, 'a9', 'a10'));
  const state = stateOf({ pieces: { a9: 'P', f1: 'K', f10: 'k' }, check: null, stuck: {} }, 'first', promotions);
  const { press } = selectorFor(state, true);

  it('selects any piece to name it, for a spectator too, but moves only the mover’s', () => {
    expect([press('a9', 'f1'), press(null, 'f10')]).toEqual([{ selected: 'f1' }, { selected: 'f10' }]);
    expect([press('f1', 'f1'), press('f10', 'e10')]).toEqual([NOTHING, NOTHING]);
    const watching = selectorFor(state, false);
    expect([watching.press(null, 'f1'), watching.press('f1', 'f2')]).toEqual([{ selected: 'f1' }, NOTHING]);
  });

  it('asks what a Vega becomes', () => {
    expect(press('a9', 'a10')).toEqual({ selected: 'a9', asking: 'a10' });
  });

  it('reports an illegal try', () => {
    expect(press('f1', 'f10')).toEqual(act('f1f10'));
  });
});

describe('a move', () => {
  it('is played back with its capture in passing, or its promotion', () => {
    const board = { pieces: { d7: 'P', e7: 'p', j2: 'p' }, check: null, stuck: {} };
    expect(replayer.after(board, move('d7e8', 'd7', 'e8'))?.pieces).toEqual({ e8: 'P', j2: 'p' });
    expect(replayer.after(board, move('j2j1h', 'j2', 'j1'))?.pieces).toEqual({ d7: 'P', e7: 'p', j1: 'h' });
  });

  it('is announced in both languages', () => {
    const { view } = stateOf({ pieces: { b10: 'Q', f10: 'k' }, check: 'f10', stuck: {} }, 'second');
    const played = { ...view, lastTurn: [move('a9b10q', 'a9', 'b10')], lastLabel: 'axb10=Q+' };
    expect(announce(played, 'en')).toBe('warm Vega from a9 to b10, capture, promotion: Pentagon, check.');
    expect(announce(played, 'ru')).toBe('тёплая Вега с a9 на b10, взятие, превращение: Пентагон, шах.');
  });
});
