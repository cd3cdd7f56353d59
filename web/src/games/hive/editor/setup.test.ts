import { describe, expect, it } from 'vitest';
import type { Stacks } from '../position/pieces';
import { withExpansion } from '../position/ruleset';
import { sketch } from '../position/sketch';
import { arrangementOf, keeping, place, positionOf, rulesetFor, shift } from './setup';

const written = (stacks: Stacks) => positionOf({ stacks, toAct: 'second' });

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

  it('shows a position that is not yet legal, but not one that it cannot draw', () => {
    const read = (position: string) => arrangementOf({ ruleset: 'hive', position });
    expect(read('wA2@0,0 bQ+wB1@5,-3 b frozen=wB1')).toEqual({ stacks: sketch('wA@0,0 bQ+wB@5,-3'), toAct: 'second' });
    expect(read('w')).toEqual({ stacks: [], toAct: 'first' });
    expect(['', 'wQ@0,0', 'wX@0,0 w', 'wQ@0,0 bQ@0,0 w'].map(read)).toEqual([null, null, null, null]);
  });

  it.each([
    ['hive', 'wQ@0,0 bQ+wM@1,0 bP@2,0 w', 'hive:mp'],
    ['hive:l,tournament', 'wp@0,0 b', 'hive:lp,tournament'],
    ['hive:l', 'Base+M;InProgress;Black[1];wM', 'hive'],
  ])('under %s reads "%s" as %s', (ruleset, position, expected) => {
    expect(rulesetFor({ ruleset, position })).toBe(expected);
  });

  it('writes expansions as one option, in their order', () => {
    expect(withExpansion('hive:p,tournament', 'M', true)).toBe('hive:mp,tournament');
    expect(withExpansion('hive:l', 'L', false)).toBe('hive');
  });
});
