import { useMemo } from 'preact/hooks';
import { CELL, distance, translate } from '../../common/drawing/geometry';
import { SIZE } from '../position/pieces';
import { FRAME, HALF, type Layout, type Tile } from './layout';

/** Where the light falls on the swelling. */
const LIGHT = { x: -70, y: -90 };
const LIGHT_REACH = 800;
const INSETS = [0.76, 0.52];
/** How far the squares within a cell lean towards the light, which is what makes the field seem to rise. */
const LEAN = 0.075;

/** Near-neutral, so that all the colour belongs to the pieces; and no dark cell is as light as a light one. */
function shade({ at, dark }: Tile, inset: number): string {
  const glow = Math.max(0, 1 - (distance(at, LIGHT) / LIGHT_REACH) ** 2) ** 2;
  return dark
    ? `hsl(${248 + 22 * glow} ${17 - 4 * glow}% ${33 + 21 * glow - 3.2 * inset}%)`
    : `hsl(${262 + 125 * glow} ${12 + 22 * glow * glow}% ${65 + 23 * glow + 2.8 * inset}%)`;
}

function OpArtTile({ tile }: { tile: Tile }) {
  const lean = (size: number) => ({
    x: (LIGHT.x - tile.at.x) * LEAN * (1 - size),
    y: (LIGHT.y - tile.at.y) * LEAN * (1 - size),
  });
  return (
    <g transform={translate(tile.at)}>
      <path d={tile.outline} fill={shade(tile, 0)} stroke={shade(tile, 0)} />
      {INSETS.map((size, index) => (
        <path
          key={size}
          d={tile.outline}
          transform={`${translate(lean(size))} scale(${size})`}
          fill={shade(tile, index + 1)}
        />
      ))}
    </g>
  );
}

function Coordinates({ tiles }: { tiles: readonly Tile[] }) {
  const edge = HALF + FRAME / 2;
  const along = (index: number) => (index + 0.5) * CELL - HALF;
  return (
    <g class="vasarely-coordinates" aria-hidden="true">
      {tiles
        .filter(({ row }) => row === SIZE - 1)
        .map(({ cell, column }) => (
          <text key={cell} x={along(column)} y={edge - 2}>
            {cell[0]}
          </text>
        ))}
      {tiles
        .filter(({ column }) => column === 0)
        .map(({ cell, row }) => (
          <text key={cell} x={-edge} y={along(row)}>
            {cell.slice(1)}
          </text>
        ))}
    </g>
  );
}

export function Field({ layout }: { layout: Layout }) {
  const corner = -HALF - FRAME;
  return useMemo(
    () => (
      <g>
        <rect class="vasarely-frame" x={corner} y={corner} width={-2 * corner} height={-2 * corner} rx="14" />
        {layout.tiles.map((tile) =>
          layout.style === 'op-art' ? (
            <OpArtTile key={tile.cell} tile={tile} />
          ) : (
            <path
              key={tile.cell}
              class={tile.dark ? 'vasarely-dark' : 'vasarely-light'}
              d={tile.outline}
              transform={translate(tile.at)}
            />
          ),
        )}
        <Coordinates tiles={layout.tiles} />
      </g>
    ),
    [layout],
  );
}
