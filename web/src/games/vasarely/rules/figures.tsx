import { CELL, translate } from '../../common/drawing/geometry';
import { Arrow } from '../../common/drawing/Marks';
import { ranksOf, SQUARE, squareOf } from '../../common/drawing/squares';
import type { Cell } from '../../view';
import { Field } from '../drawing/Field';
import { layoutOf, VIEW_BOX } from '../drawing/layout';
import { PieceLayer } from '../drawing/Piece';
import { Shape } from '../drawing/Shape';
import { kindOf, type Pieces, sideOf, START } from '../position/pieces';

const SIDE = 5;

function pointOf(cell: Cell) {
  const { file, rank } = squareOf(cell);
  return { x: (file + 0.5) * CELL, y: (SIDE - rank - 0.5) * CELL };
}

/** A corner of a board, `a1` to `e5`. */
function Diagram({ pieces, targets = '', arrow }: { pieces: Pieces; targets?: string; arrow?: [Cell, Cell] }) {
  return (
    <svg class="vasarely-diagram" viewBox={`0 0 ${SIDE * CELL} ${SIDE * CELL}`}>
      {ranksOf(SIDE)
        .flat()
        .map((cell, index) => (
          <g key={cell} transform={translate(pointOf(cell))}>
            <path class={index % 2 ? 'vasarely-light' : 'vasarely-dark'} d={SQUARE} />
            {pieces[cell] && (
              <Shape kind={kindOf(pieces[cell])} side={sideOf(pieces[cell])} file={2 * squareOf(cell).file} />
            )}
            {targets.includes(cell) && <path class="vasarely-tint vasarely-target" d={SQUARE} transform="scale(0.7)" />}
          </g>
        ))}
      <g class="mark-best">{arrow && <Arrow from={pointOf(arrow[0])} to={pointOf(arrow[1])} />}</g>
    </svg>
  );
}

const LINES = 'c1 c2 c4 c5 a3 b3 d3 e3';
const DIAGONALS = 'a1 b2 d4 e5 a5 b4 d2 e1';
const layout = layoutOf('op-art', false);

export const figures = {
  start: (
    <svg viewBox={VIEW_BOX}>
      <Field layout={layout} />
      <PieceLayer pieces={START} layout={layout} />
    </svg>
  ),
  mate: <Diagram pieces={{ c5: 'k', c3: 'K', a2: 'R' }} arrow={['a2', 'a5']} />,
  P: <Diagram pieces={{ c2: 'P', d3: 'p' }} targets="c3 c4" arrow={['c2', 'd3']} />,
  R: <Diagram pieces={{ c3: 'R' }} targets={LINES} />,
  B: <Diagram pieces={{ c3: 'B' }} targets={DIAGONALS} />,
  H: <Diagram pieces={{ c3: 'H' }} targets="b4 c4 d4 b2 c2 d2" />,
  N: <Diagram pieces={{ c3: 'N' }} targets="b5 d5 a4 e4 a2 e2 b1 d1" />,
  Q: <Diagram pieces={{ c3: 'Q' }} targets={`${LINES} ${DIAGONALS}`} />,
  K: <Diagram pieces={{ c3: 'K' }} targets="b4 c4 d4 b3 d3 b2 c2 d2" />,
};
