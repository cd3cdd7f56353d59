import { useText } from '../../../i18n/language';
import { Badge } from '../../common/drawing/Badge';
import { translate } from '../../common/drawing/geometry';
import { Arrow } from '../../common/drawing/Marks';
import { Target } from '../../common/drawing/Target';
import { RulesPage } from '../../common/rules/RulesPage';
import type { Cell } from '../../view';
import { Trail } from '../board/Highlights';
import { boundsOf } from '../drawing/camera';
import { EmptyCells } from '../drawing/Table';
import { TILE_OUTLINE, Tiles } from '../drawing/Tile';
import { centreOf } from '../position/hex';
import { pieceAt } from '../position/pieces';
import { sketch } from '../position/sketch';
import { rulesText } from './text';

const MARGIN = 18;
/** So that tiles are much the same size in every picture. */
const LEAST_WIDTH = 460;

interface DiagramProps {
  tiles: string;
  /** Lists of cells are joined by spaces. */
  chosen?: Cell;
  targets?: string;
  route?: string;
  arrow?: [Cell, Cell];
  barred?: string;
}

const cellsIn = (list = '') => list.split(' ').filter(Boolean);

function Diagram({ tiles, chosen, targets, route, arrow, barred }: DiagramProps) {
  const stacks = sketch(tiles);
  const empty = cellsIn(targets).filter((cell) => !pieceAt(stacks, cell));
  const bounds = boundsOf([...stacks.map(({ cell }) => cell), ...[targets, route, barred].flatMap(cellsIn)]);
  const width = Math.max(LEAST_WIDTH, bounds.width + 2 * MARGIN);
  const rim = (cell: Cell, look: string) => (
    <path key={cell} class={look} d={TILE_OUTLINE} transform={translate(centreOf(cell))} />
  );
  return (
    <svg
      class="hive-diagram"
      viewBox={`${bounds.x + (bounds.width - width) / 2} ${bounds.y - MARGIN} ${width} ${bounds.height + 2 * MARGIN}`}
    >
      <EmptyCells cells={empty} look="target" />
      <EmptyCells cells={cellsIn(barred)} look="socket" />
      <Tiles stacks={stacks} />
      {cellsIn(targets).map((cell) =>
        empty.includes(cell) ? <Target key={cell} at={centreOf(cell)} /> : rim(cell, 'hive-climb'),
      )}
      {chosen && rim(chosen, 'hive-chosen')}
      <Trail cells={cellsIn(route)} look="planned" />
      <g class="mark-best">{arrow && <Arrow from={centreOf(arrow[0])} to={centreOf(arrow[1])} />}</g>
      {cellsIn(barred).map((cell) => (
        <Badge key={cell} glyph="cross" at={centreOf(cell)} />
      ))}
    </svg>
  );
}

const figures = {
  goal: <Diagram tiles="bQ@0,0 wA@1,-1 bS@1,0 wG@0,1 bB@-1,1 wB@-1,0 wS@0,-1" chosen="0,0" />,
  placing: <Diagram tiles="wG@0,0 wQ@-1,0 bS@1,0" targets="0,-1 -1,-1 -2,0 -2,1 -1,1" barred="1,-1 0,1" />,
  oneHive: <Diagram tiles="wQ@-1,0 wG@-1,-1 wA@0,0 bS@1,0 bQ@1,1" chosen="0,0" />,
  gate: (
    <Diagram tiles="wG@0,-1 bS@1,-1 bQ@1,0 wQ@0,1 bB@-1,1 wA@-2,1" chosen="-2,1" route="-2,1 -1,0 0,0" barred="0,0" />
  ),
  Q: <Diagram tiles="wQ@0,0 wS@1,0 bG@2,0 bQ@2,1" chosen="0,0" targets="1,-1 0,1" />,
  S: <Diagram tiles="wS@0,0 wQ@1,0 bQ@2,0" chosen="0,0" targets="3,-1 2,1" route="3,-1 2,-1 1,-1 0,0 0,1 1,1 2,1" />,
  B: <Diagram tiles="wB@0,0 wQ@1,0 bQ@0,1 bA@1,1" chosen="0,0" targets="1,0 0,1 1,-1 -1,1" />,
  G: <Diagram tiles="wG@0,0 wQ@1,0 bQ@2,0 bA@0,1" chosen="0,0" targets="3,0 0,2" route="3,0 0,0 0,2" />,
  A: <Diagram tiles="wA@0,0 wQ@1,0 bQ@2,0" chosen="0,0" targets="1,-1 2,-1 3,-1 3,0 2,1 1,1 0,1" />,
  M: <Diagram tiles="wM@0,0 bG@1,0 wQ@2,0 bQ@2,1" chosen="0,0" targets="3,0" route="0,0 3,0" />,
  L: <Diagram tiles="wL@0,0 wQ@1,0 bQ@2,0" chosen="0,0" targets="2,-1 3,-1 3,0 2,1 1,1" route="0,0 1,0 2,0 3,0" />,
  P: (
    <Diagram tiles="wP@0,0 bA@-1,0 wQ@1,-1 bQ@2,-1" chosen="0,0" targets="0,-1 1,0 0,1 -1,1" arrow={['-1,0', '1,0']} />
  ),
};

export function Rules() {
  return <RulesPage text={useText(rulesText)} figures={figures} />;
}
