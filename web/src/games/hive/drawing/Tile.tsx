import { useMemo } from 'preact/hooks';
import { corners, line, type Point, translate } from '../../common/drawing/geometry';
import { PieceIcon } from '../../common/drawing/PieceIcon';
import type { Cell } from '../../view';
import { centreOf, hexagon, hexOf } from '../position/hex';
import { kindOf, sideOf, type Stacks } from '../position/pieces';
import { tileSet } from './appearance';
import { Insect } from './Insect';

/** A thick round stroke grows this into a tile with soft corners. */
const CORE = hexagon(47);
const THICKNESS = 7;
const RIM = corners(6, 49);
const LIT_RIM = line([...RIM.slice(4), ...RIM.slice(0, 2)]);
const SHADED_RIM = line(RIM.slice(1, 5));

export const TILE_OUTLINE = hexagon(55);

/** A tile, with the number of its piece if the name has one. Its face is centred on the origin, and its side shows below. */
export function Tile({ piece }: { piece: string }) {
  const set = tileSet.get();
  return useMemo(() => drawTile(piece, set), [piece, set]);
}

function drawTile(piece: string, set: string) {
  return (
    <g class={`hive-tile hive-${sideOf(piece)} hive-${set}`}>
      <path class="hive-tile-shadow" d={CORE} transform={`translate(1 ${THICKNESS + 2})`} />
      <path class="hive-tile-side" d={CORE} transform={`translate(0 ${THICKNESS})`} />
      <path class="hive-tile-face" d={CORE} />
      <path class="hive-tile-lit" d={LIT_RIM} />
      <path class="hive-tile-shaded" d={SHADED_RIM} />
      <g transform="scale(0.96)">
        <Insect kind={kindOf(piece)} />
      </g>
      {piece.length > 2 && (
        <text class="hive-tile-number" x="-35" y="-19" aria-hidden="true">
          {piece.slice(2)}
        </text>
      )}
    </g>
  );
}

export function TileIcon({ piece, label }: { piece: string; label?: string }) {
  return (
    <PieceIcon radius={62} label={label}>
      <g transform={`translate(0 ${-THICKNESS / 2})`}>
        <path class="hive-icon-rim" d={TILE_OUTLINE} />
        <Tile piece={piece} />
      </g>
    </PieceIcon>
  );
}

/** Where a tile's face is drawn at a level of a stack, the ground being 0. */
export function faceOf(cell: Cell, level: number): Point {
  const { x, y } = centreOf(cell);
  return { x: x - 2 * level, y: y - (THICKNESS + 2) * level };
}

const COVERED_SCALE = 0.36;
const COVERED_SPAN = 64;

/** Small copies of the tiles that a stack hides, the lowest on the left. */
function Covered({ cell, pieces }: Stacks[number]) {
  const { x, y } = centreOf(cell);
  const hidden = pieces.slice(0, -1);
  const step = Math.min(COVERED_SPAN / 2, COVERED_SPAN / (hidden.length - 1));
  return (
    <>
      {hidden.map((piece, level) => (
        <g
          key={level}
          transform={`translate(${x + COVERED_SPAN / 2 - (hidden.length - 1 - level) * step} ${y + 26}) scale(${COVERED_SCALE})`}
        >
          <path class="hive-covered" d={TILE_OUTLINE} />
          <Tile piece={piece} />
        </g>
      ))}
    </>
  );
}

/** The tiles on the table, from the back to the front and from the ground up. */
export function Tiles({ stacks, lifted }: { stacks: Stacks; lifted?: Cell | null }) {
  const tiles = stacks
    .flatMap(({ cell, pieces }) =>
      pieces.map((piece, level) => ({ cell, piece, level, top: level === pieces.length - 1 })),
    )
    .sort((a, b) => a.level - b.level || hexOf(a.cell).r - hexOf(b.cell).r);
  return (
    <g>
      {tiles.map(({ cell, piece, level, top }) => (
        <g
          key={`${cell} ${level}`}
          class={top && cell === lifted ? 'lifted' : undefined}
          transform={translate(faceOf(cell, level))}
        >
          <Tile piece={piece} />
        </g>
      ))}
      {stacks.map((stack) => (
        <Covered key={stack.cell} {...stack} />
      ))}
    </g>
  );
}
