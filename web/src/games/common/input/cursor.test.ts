import { describe, expect, it } from 'vitest';
import { moveCursor, type Place } from './cursor';

/** Each letter is a cell, where it stands in the picture. */
const placesOf = (...rows: string[]): Place[] =>
  rows.flatMap((text, row) =>
    [...text].flatMap((cell, index) => (cell === ' ' ? [] : [{ cell, row, column: index / 2 }])),
  );

const comb = placesOf('a b c', ' d   e', 'f g h', '         i');
const press = (from: string, key: string, stops = '') => moveCursor(comb, from, key, new Set(stops));

describe('the keyboard cursor', () => {
  it('steps over gaps in a row and stops at its ends', () => {
    expect([press('d', 'ArrowRight'), press('e', 'ArrowRight'), press('a', 'ArrowUp')]).toEqual(['e', 'e', 'a']);
    expect([press('g', 'Home'), press('g', 'End')]).toEqual(['f', 'h']);
  });

  it('keeps to one upright line through hexagons, and retraces it', () => {
    expect([press('a', 'ArrowDown'), press('d', 'ArrowDown')]).toEqual(['d', 'f']);
    expect([press('f', 'ArrowUp'), press('d', 'ArrowUp')]).toEqual(['d', 'a']);
  });

  it('reaches a cell that touches no other', () => {
    expect(press('f', 'ArrowDown')).toBe('i');
  });

  it('goes round the stops in either direction', () => {
    expect([press('d', 'PageDown', 'bh'), press('h', 'PageDown', 'bh')]).toEqual(['h', 'b']);
    expect([press('d', 'PageUp', 'bh'), press('b', 'PageUp', 'bh')]).toEqual(['b', 'h']);
  });

  it('leaves other keys to the page', () => {
    expect(press('a', 'Tab')).toBeNull();
  });
});
