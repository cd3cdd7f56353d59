import { describe, expect, it } from 'vitest';
import { act, NOTHING } from '../../common/input/selection';
import { move, stateOf } from '../../common/testing';
import { sketch } from '../position/sketch';
import { selectorFor } from './selector';

const state = stateOf(
  {
    stacks: sketch('wP@0,0 bA1@-1,0 wQ@1,0 bQ@2,0 wB1@2,-1 bS1@3,-1'),
    hands: { first: ['wG1'], second: [] },
    carries: [{ action: 'bA1 wP\\', thrower: '0,0', from: '-1,0', to: '0,1' }],
    frozen: null,
    mustPlaceQueen: false,
    stuck: {},
  },
  'first',
  [move('wG1 wP/', 'hand:wG1', '1,-1'), move('bA1 wP\\', '-1,0', '0,1', '0,0'), move('wB1 wQ', '2,-1', '1,0')],
);
const { press, drop, canDrag } = selectorFor(state, true);

describe('pressing in Hive', () => {
  it('plays a legal move in the rules’ own spelling', () => {
    expect(press('hand:wG1', '1,-1')).toEqual(act('wG1 wP/'));
  });

  it('throws by the thrower, the neighbour and the landing cell', () => {
    expect(press('0,0', '-1,0')).toEqual({ selected: '-1,0' });
    expect(press('-1,0', '0,1')).toEqual(act('bA1 wP\\'));
  });

  it('reports an illegal try, for the rules to explain', () => {
    expect(press('hand:wG1', '-2,0')).toEqual(act('wG1 -bA1'));
    expect(press('2,-1', '3,-1')).toEqual(act('wB1 bS1'));
    expect(drop('1,0', '2,0')).toEqual(act('wQ bQ'));
  });

  it('climbs onto a friend with a beetle, and otherwise changes the selection', () => {
    expect(press('2,-1', '1,0')).toEqual(act('wB1 wQ'));
    expect(press('0,0', '1,0')).toEqual({ selected: '1,0' });
    expect(press('1,0', 'hand:wG1')).toEqual({ selected: 'hand:wG1' });
  });

  it('asks whether to climb onto a piece that could be thrown or moved itself', () => {
    const stacks = sketch('wM@0,0 wP@1,0 wB1@-1,0 bA1@0,-1');
    const climbs = [move('wM wB1', '0,0', '-1,0'), move('wM bA1', '0,0', '0,-1'), move('wM wP', '0,0', '1,0')];
    const moves = [...climbs, move('wB1 /wM', '-1,0', '-1,1'), move('bA1 /wM', '0,-1', '-1,1', '0,0')];
    const mosquito = selectorFor(stateOf({ ...state.view.board, stacks }, 'first', moves), true);
    for (const cell of ['-1,0', '0,-1']) expect(mosquito.press('0,0', cell)).toEqual({ selected: '0,0', asking: cell });
    expect([mosquito.press('0,0', '1,0'), mosquito.drop('0,0', '-1,0')]).toEqual([act('wM wP'), act('wM wB1')]);
  });

  it('drags an enemy only when it can be thrown', () => {
    expect(['-1,0', '2,0', '1,0', '5,5'].map(canDrag)).toEqual([true, false, true, false]);
  });

  it('lets a spectator look but not act', () => {
    const watching = selectorFor(state, false);
    expect(watching.press('2,-1', '1,0')).toEqual({ selected: '1,0' });
    expect(watching.press('hand:wG1', '1,-1')).toEqual(NOTHING);
  });
});
