import { describe, expect, it } from 'vitest';
import { framesBetween } from '../../common/drawing/playback';
import { move } from '../../common/testing';
import type { Mark } from '../../view';
import { centreOf, giantCentre } from '../position/geometry';
import { boardOf, replayer } from '../position/pieces';
import { placeMark } from './cells';

describe('playing back a turn', () => {
  const before = boardOf(['c3'], ['c3', 'c4', 'c5', 'd5']);
  const after = boardOf(['c4'], ['c4', 'c5', 'k3', 'k4']);
  const turn = [move('Gc3-c4', 'c3', 'c4'), move('@k3', null, 'k3'), move('@k4', null, 'k4')];

  it('carries the riders on a giant, flings those in its way, then lands them one by one', () => {
    const frames = framesBetween(replayer, before, after, turn);
    expect(frames.map(({ board }) => board.riders.join(' '))).toEqual(['c4 c5', 'c4 c5 k3', 'c4 c5 k3 k4']);
  });

  it('shows only the actions that are new', () => {
    const frames = framesBetween(replayer, boardOf(['c4'], ['c4', 'c5', 'k3']), after, turn);
    expect(frames.map(({ move }) => move.action)).toEqual(['@k4']);
  });

  it('shows nothing between unrelated boards', () => {
    expect(framesBetween(replayer, boardOf(['c3'], ['c3', 'c4', 'c5', 'a1']), after, turn)).toEqual([]);
  });
});

describe('a mark on the cell that names a giant and bears a rider', () => {
  const board = boardOf(['d5'], ['d5']);
  const [giant, rider] = [giantCentre('d5'), centreOf('d5')];

  it.each<[Mark, 'first' | 'second', object]>([
    [{ kind: 'best', cell: 'd5', to: 'd6' }, 'first', giant],
    [{ kind: 'best', cell: 'd5', to: 'd6' }, 'second', rider],
    [{ kind: 'best', cell: 'd5' }, 'first', rider],
    [{ kind: 'threat', cell: 'd5', to: 'e5' }, 'second', giant],
    [{ kind: 'held', cell: 'd5' }, 'second', giant],
  ])('means the right one: %o with %s to act', (mark, toAct, at) => {
    expect(placeMark(board, toAct, mark)?.at).toEqual(at);
  });
});
