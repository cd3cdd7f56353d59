import { expect, test } from 'vitest';
import { squareNames } from '../../games/common/drawing/squares';
import { cellNames } from '../../games/hive/position/cellNames';
import { fringe } from '../../games/hive/position/hex';
import type { Mark } from '../../games/view';
import type { HiveBoard } from '../../wire';
import { proseOf, withProse } from '../tree/marks';
import { drawingsIn, withoutDrawings, withStroke } from './drawings';

const squares = squareNames(10);
const read = (comment: string) => drawingsIn(comment, squares, null);
const draw = (comment: string, ...strokes: Mark[]) =>
  strokes.reduce((drawn, stroke) => withStroke(drawn, stroke, squares, null), comment);

const ARROW: Mark = { kind: 'green', cell: 'a10', to: 'a1' };
const RING: Mark = { kind: 'red', cell: 'e4' };

test('strokes are written as chess programs write them, after what the comment said', () => {
  expect(draw('[%clk 0:01:00] mine', ARROW, RING)).toBe('[%clk 0:01:00] mine [%csl Re4] [%cal Ga10a1]');
});

test.each([
  '[%csl Re4][%cal Ga10a1]',
  '[%csl  re4 ] text [%cal\nGa10a1, Ga10a1,]',
  '[%cal Re4e4] [%cal Ya10a1,Ga10a1]',
])('%j is read', (comment) => expect(read(comment)).toEqual([RING, ARROW]));

test('a stroke again rubs it out, and in another colour replaces it', () => {
  expect(draw('mine', ARROW, RING, ARROW, RING)).toBe('mine');
  expect(draw('', ARROW, { ...ARROW, kind: 'blue' })).toBe('[%cal Ba10a1]');
});

test('what fits no cell or pen is not drawn, and is kept', () => {
  const odd = '[%csl Gk1,Ga0,Ga1a2,Oe5] [%cal Ga1,Ga1a11,G<b>]';
  expect(read(odd)).toEqual([]);
  expect(draw(odd, RING, RING)).toBe(odd);
});

test('prose and drawings are changed apart', () => {
  const comment = withProse({ comment: draw('old', ARROW) }, 'new');
  expect([read(comment), proseOf({ comment }), withoutDrawings(comment)]).toEqual([[ARROW], 'new', 'new']);
});

const hiveOf = (stacks: HiveBoard['stacks']) => ({ stacks, hands: { first: ['wA2'], second: ['bG1'] } }) as HiveBoard;

test('every cell of Hive comes back from its name', () => {
  const stacks = [
    { cell: '0,0', pieces: ['wQ', 'bB1'] },
    { cell: '-1,1', pieces: ['wA1'] },
  ];
  for (const board of [hiveOf(stacks), hiveOf([])]) {
    const taken = board.stacks.map(({ cell }) => cell);
    for (const to of [...taken, ...fringe(taken), 'hand:bG1']) {
      const stroke: Mark = { kind: 'yellow', cell: 'hand:wA2', to };
      expect(drawingsIn(withStroke('', stroke, cellNames, board), cellNames, board)).toEqual([stroke]);
    }
  }
  expect(withStroke('', { kind: 'red', cell: '-1,1', to: '0,-1' }, cellNames, hiveOf(stacks))).toBe(
    '[%cal RwA1>\\bB1]',
  );
  expect(drawingsIn('[%csl GwQ-,GbQ,G-wQ-]', cellNames, hiveOf(stacks))).toEqual([{ kind: 'green', cell: '1,0' }]);
});
