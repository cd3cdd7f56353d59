import { describe, expect, it } from 'vitest';
import { type Draft, erase, positionOf, rulesetWithZones, shift, toggleGiant } from './setup';
import { DEFAULT_ZONES, zoneBetween } from '../position/geometry';

const draft: Draft = {
  ...DEFAULT_ZONES,
  ruleset: 'dao',
  giants: ['a1'],
  riders: ['b2', 'm13'],
  toAct: 'second',
  round: 7,
};

describe('setting up Dao', () => {
  it('writes the position', () => {
    expect(positionOf(draft)).toBe('12r/13/13/13/13/13/13/13/13/13/13/GR11/GG11 r 7');
  });

  it('keeps giants on the board and off each other', () => {
    expect(toggleGiant(draft, 'm13').giants).toEqual(['a1', 'l12']);
    expect(shift({ ...draft, giants: ['a1', 'e5'] }, 'f6', 'c3').giants).toEqual(['a1', 'e5']);
  });

  it('erases a rider before the giant under it', () => {
    expect(erase(draft, 'b2')).toMatchObject({ giants: ['a1'], riders: ['m13'] });
    expect(erase(erase(draft, 'b2'), 'b2').giants).toEqual([]);
  });

  it('names only the zones that differ, from any two opposite corners', () => {
    const changed = { ...draft, ruleset: 'dao:held-throw,country=b2-l12', capital: zoneBetween('f8', 'h6') };
    expect(rulesetWithZones(changed)).toBe('dao:held-throw,capital=f6-h8');
  });
});
