import type { Stacks } from './pieces';

/** Stacks written as in a position string, for pictures: `wQ@0,0 bQ+wB@1,0`. */
export const sketch = (text: string): Stacks =>
  text.split(' ').map((word) => {
    const [pieces = '', cell = ''] = word.split('@');
    return { cell, pieces: pieces.split('+') };
  });
