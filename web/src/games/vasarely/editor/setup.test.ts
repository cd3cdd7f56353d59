import { describe, expect, it } from 'vitest';
import { START } from '../position/pieces';
import { arrangementOf, positionOf } from './setup';

const read = (position: string) => arrangementOf({ ruleset: 'vasarely', position });

describe('setting up Vasarely', () => {
  it.each([START, {}, { a10: 'P', j1: 'K', b1: 'K' }])('reads back what it writes, legal or not', (pieces) => {
    expect(read(positionOf({ pieces, toAct: 'second' }))).toEqual({ pieces, toAct: 'second' });
  });

  it.each(['', '8/8/8/8/8/8/8/8 w', `${'10/'.repeat(9)}9X w`, `${'10/'.repeat(9)}99999999999 w`])(
    'cannot show "%s"',
    (position) => expect(read(position)).toBeNull(),
  );
});
