import { useMemo } from 'preact/hooks';
import { CELL, corners, polygon, translate } from '../../common/drawing/geometry';
import { fileName, ranksOf, squareOf } from '../../common/drawing/squares';
import { centreOf, contains, MARGIN, middleOf, rectOf, SIZE, type Zone } from '../position/geometry';

const WHOLE: Zone = { from: 'a1', to: 'm13' };
const CELLS = ranksOf(SIZE).flat();
const LINES = Array.from({ length: SIZE }, (_, index) => index);
const GRID = LINES.slice(1)
  .map((index) => `M${index * CELL} 0V${SIZE * CELL}M0 ${index * CELL}H${SIZE * CELL}`)
  .join('');

const drawnAt = (cell: string, path: string) => `M${centreOf(cell).x} ${centreOf(cell).y}${path}`;

const CHEQUER = CELLS.filter((_, index) => index % 2 === 0)
  .map((cell) => drawnAt(cell, 'm-50 -50h100v100h-100z'))
  .join('');

const HILLS = 'm-30 16l17 -28l14 22m-4 -7l11 -16l20 29';
const GRASS = 'm-4 14q-2 -12 -12 -18m16 18q0 -16 3 -26m2 26q4 -10 13 -13';

/** Hills and grass, scattered by a fixed rule. */
function wilderness(country: Zone): string {
  return CELLS.filter((cell) => !contains(country, cell))
    .map((cell) => {
      const { file, rank } = squareOf(cell);
      const scenery = [HILLS, '', '', GRASS, ''][(file + 2 * rank) % 5];
      return scenery ? drawnAt(cell, scenery) : '';
    })
    .join('');
}

function Capital({ zone }: { zone: Zone }) {
  const { x, y, width, height } = rectOf(zone);
  const radius = Math.min(width, height) * 0.42;
  const towers = [x, x + width].flatMap((x) => [y, y + height].map((y) => ({ x, y })));
  return (
    <>
      <g class="dao-seal" transform={translate(middleOf(zone))}>
        <circle r={radius} />
        <path d={polygon(corners(4, radius)) + polygon(corners(4, radius, 45))} />
        <circle r={radius * 0.42} />
      </g>
      <rect class="dao-capital-wall" {...rectOf(zone)} />
      {towers.map((tower, index) => (
        <rect
          key={index}
          class="dao-tower"
          x="-14"
          y="-14"
          width="28"
          height="28"
          rx="4"
          transform={translate(tower)}
        />
      ))}
    </>
  );
}

/** The wilds, the Country in its red outline, and Dao within its green walls. */
export function Ground({ country, capital }: { country: Zone; capital: Zone }) {
  return useMemo(
    () => (
      <g>
        <rect class="dao-wilds" {...rectOf(WHOLE)} rx="16" />
        <rect class="dao-country" {...rectOf(country)} />
        <rect class="dao-capital" {...rectOf(capital)} />
        <path class="dao-chequer" d={CHEQUER} />
        <path class="dao-grid" d={GRID} />
        <path class="dao-scenery" d={wilderness(country)} />
        <rect class="dao-border" {...rectOf(country)} />
        <Capital zone={capital} />
      </g>
    ),
    [country.from, country.to, capital.from, capital.to],
  );
}

const COORDINATES = (
  <g class="dao-coordinates" aria-hidden="true">
    {LINES.map((index) => (
      <g key={index}>
        <text x={(index + 0.5) * CELL} y={SIZE * CELL + MARGIN / 2 - 2}>
          {fileName(index)}
        </text>
        <text x={-MARGIN / 2} y={(SIZE - index - 0.5) * CELL}>
          {index + 1}
        </text>
      </g>
    ))}
  </g>
);

export const Coordinates = () => COORDINATES;
