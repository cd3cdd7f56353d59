import { describe, expect, it } from 'vitest';
import { keeping, place, positionOf, shift } from './setup';
import type { Stacks } from '../position/pieces';
import { withExpansion } from '../position/ruleset';
import { sketch } from '../position/sketch';

const written = (stacks: Stacks) => positionOf(stacks, 'second');

describe('setting up a hive', () => {
  it('stacks climbers, and slips any other piece in at the bottom', () => {
    expect(written(place(sketch('bQ+wB@0,0'), '0,0', 'wB'))).toBe('bQ+wB+wB@0,0 b');
    expect(written(place(sketch('bQ+wB@0,0'), '0,0', 'wA'))).toBe('wA+wB@0,0 b');
  });

  it('places no more than a side has, and takes back on a second press', () => {
    expect(written(place(sketch('wQ@0,0'), '1,0', 'wQ'))).toBe('wQ@0,0 b');
    expect(written(place(sketch('wQ@0,0 wA@1,0'), '1,0', 'wA'))).toBe('wQ@0,0 b');
  });

  it('moves the top piece, or removes one that is dragged off', () => {
    expect(written(shift(sketch('bQ+wB@0,0'), '0,0', '1,0'))).toBe('bQ@0,0 wB@1,0 b');
    expect(written(shift(sketch('bQ+wB@0,0'), '0,0', null))).toBe('bQ@0,0 b');
  });

  it('drops the pieces of an expansion that is switched off', () => {
    expect(written(keeping(sketch('wP+bB@0,0 bP@1,0'), ['B']))).toBe('bB@0,0 b');
  });

  it('writes expansions as one option, in their order', () => {
    expect(withExpansion('hive:p,tournament', 'M', true)).toBe('hive:mp,tournament');
    expect(withExpansion('hive:l', 'L', false)).toBe('hive');
  });
});
