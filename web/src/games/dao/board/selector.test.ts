import { describe, expect, it } from 'vitest';
import { act, NOTHING } from '../../common/input/selection';
import { stateOf } from '../../common/testing';
import { boardOf } from '../position/pieces';
import { selectorFor } from './selector';

const board = boardOf(['c3', 'a12'], ['d4', 'e3', 'g7']);

describe('pressing for the giants', () => {
  const { press, drop } = selectorFor(stateOf(board, 'first'), true);

  it.each([
    ['c5 d5', 'Gc3-c4'],
    ['e3 e4', 'Gc3-d3'],
    ['c2 d2', 'Gc3-c2'],
    ['b3 b4', 'Gc3-b3'],
  ])('steps by either of %s, whichever cell of the giant was pressed', (cells, action) => {
    for (const from of ['c3', 'd3', 'c4', 'd4']) {
      for (const cell of cells.split(' ')) expect(press(from, cell)).toEqual(act(action));
    }
  });

  it('reports a step that is too long', () => {
    expect(press('c3', 'g7')).toEqual(act('Gc3-f6'));
  });

  it('steps by a drag of one cell within the giant, but not off the board', () => {
    expect(drop('d4', 'c4')).toEqual(act('Gc3-b3'));
    expect(drop('b12', 'a12')).toEqual(NOTHING);
  });

  it('picks a rider on its back, and lets go at a second press without throwing it', () => {
    expect(press('c3', 'd4')).toEqual({ selected: 'd4' });
    expect(press('d4', 'd4')).toEqual(NOTHING);
    expect(press('c3', 'c3')).toEqual(NOTHING);
  });

  it('lands a rider wherever is pressed', () => {
    const landing = selectorFor(stateOf({ ...board, airborne: 1 }, 'first'), true);
    expect(landing.press(null, 'a1')).toEqual(act('@a1'));
  });
});

describe('pressing for the riders', () => {
  const state = stateOf({ ...board, moved: ['g7'] }, 'second');
  const { press } = selectorFor(state, true);

  it('selects riders and not giants', () => {
    expect([press(null, 'd4'), press('e3', 'g7'), press(null, 'c3')]).toEqual([
      { selected: 'd4' },
      { selected: 'g7' },
      NOTHING,
    ]);
  });

  it('reports the move of a rider that has moved, for the rules to explain', () => {
    expect(press('g7', 'g8')).toEqual(act('g7-g8'));
  });

  it('does nothing for a spectator', () => {
    expect(selectorFor(state, false).press(null, 'd4')).toEqual(NOTHING);
  });
});
