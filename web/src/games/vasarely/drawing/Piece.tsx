import { translate } from '../../common/drawing/geometry';
import { squareOf } from '../../common/drawing/squares';
import type { Cell } from '../../view';
import { kindOf, type Pieces, sideOf } from '../position/pieces';
import { pieceStyle } from './appearance';
import { Figure } from './Figure';
import type { Layout } from './layout';
import { Shape } from './Shape';

/** The file whose colour stands for a side away from the board. */
const EMBLEM_FILE = 3;

/** A piece, by its FEN letter, in the style that the player has chosen. */
export function Piece({ letter, file = EMBLEM_FILE }: { letter: string; file?: number }) {
  const Drawing = pieceStyle.get() === 'shapes' ? Shape : Figure;
  return <Drawing kind={kindOf(letter)} side={sideOf(letter)} file={file} />;
}

/** A piece in the size and colour that it has on a cell. */
export function PieceFor({ cell, letter, layout }: { cell: Cell; letter: string | undefined; layout: Layout }) {
  if (!letter) return null;
  return (
    <g transform={`scale(${layout.tile(cell)?.scale ?? 1})`}>
      <Piece letter={letter} file={squareOf(cell).file} />
    </g>
  );
}

export function PieceLayer({ pieces, layout, lifted }: { pieces: Pieces; layout: Layout; lifted?: Cell | null }) {
  return (
    <g>
      {Object.entries(pieces).map(([cell, letter]) => (
        <g key={cell} class={cell === lifted ? 'lifted' : undefined} transform={translate(layout.pointOf(cell))}>
          <PieceFor cell={cell} letter={letter} layout={layout} />
        </g>
      ))}
    </g>
  );
}
