import { describe, expect, it } from 'vitest';
import { DEFAULT_ZONES, zoneBetween } from '../position/geometry';
import { type Arrangement, arrangementOf, erase, rulesetFor, setupOf, shift, toggleGiant } from './setup';

const arrangement: Arrangement = {
  ...DEFAULT_ZONES,
  giants: ['a1'],
  riders: ['b2', 'm13'],
  toAct: 'second',
  round: 7,
};

describe('setting up Dao', () => {
  it('writes the position', () => {
    expect(setupOf(arrangement, 'dao').position).toBe('12r/13/13/13/13/13/13/13/13/13/13/GR11/GG11 r 7');
  });

  it('keeps giants on the board and off each other', () => {
    expect(toggleGiant(arrangement, 'm13').giants).toEqual(['a1', 'l12']);
    expect(shift({ ...arrangement, giants: ['a1', 'e5'] }, 'f6', 'c3').giants).toEqual(['a1', 'e5']);
  });

  it('erases a rider before the giant under it', () => {
    expect(erase(arrangement, 'b2')).toMatchObject({ giants: ['a1'], riders: ['m13'] });
    expect(erase(erase(arrangement, 'b2'), 'b2').giants).toEqual([]);
  });

  it('names only the zones that differ, from any two opposite corners', () => {
    const setup = setupOf({ ...arrangement, capital: zoneBetween('f8', 'h6') }, 'dao:held-throw,country=b2-l12');
    expect(setup.ruleset).toBe('dao:held-throw,capital=f6-h8');
    expect(setup.position).toMatch(/ r 7 capital=f6-h8$/);
  });

  it('reads back what it writes, with giants that touch and a capital outside the Country', () => {
    const illegal = {
      ...arrangement,
      giants: ['a1', 'c1', 'b3'],
      riders: ['m13', 'b2'],
      capital: zoneBetween('a1', 'a1'),
    };
    expect(arrangementOf({ ...setupOf(illegal, 'dao'), ruleset: 'dao' })).toEqual(illegal);
  });

  it.each(['', `${'13/'.repeat(12)}GG11 g 1`, `${'13/'.repeat(12)}13 g 1 capital=a1-z99`])(
    'cannot show "%s"',
    (position) => {
      expect(arrangementOf({ ruleset: 'dao', position })).toBeNull();
    },
  );

  it('lets a pasted string’s zones replace the editor’s', () => {
    expect(rulesetFor({ ruleset: 'dao:held-throw,capital=f6-h8', position: '… g 1 country=b2-l12' })).toBe(
      'dao:held-throw',
    );
  });
});
