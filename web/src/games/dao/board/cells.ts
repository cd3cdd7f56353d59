import type { Language } from '../../../i18n/messages';
import type { DaoBoard, Side } from '../../../wire';
import { between, CELL, distance } from '../../common/drawing/geometry';
import type { Placed } from '../../common/drawing/Marks';
import { isOnBoard, ranksOf, SQUARE } from '../../common/drawing/squares';
import type { GridCell } from '../../common/input/CellGrid';
import { type Cell, isDrawn, type Mark } from '../../view';
import { centreOf, contains, footprint, giantCentre, giantsOf, SIZE } from '../position/geometry';
import { terms } from '../words/terms';

type Giant = DaoBoard['giants'][number];

function labelOf(board: DaoBoard, cell: Cell, giant: Giant | undefined, language: Language): string {
  const text = terms[language];
  const parts = [
    cell,
    board.riders.includes(cell) && (board.moved.includes(cell) ? text.movedRider : text.rider),
    giant && (giant.held ? text.heldGiant : text.giantBearing(giant.riders)),
    contains(board.capital, cell) ? text.capital : contains(board.country, cell) && text.country,
  ];
  return parts.filter(Boolean).join(', ');
}

const PLACES = ranksOf(SIZE).flatMap((rank, row) =>
  rank.map((cell, column) => ({ cell, row, column, at: centreOf(cell), outline: SQUARE })),
);

export function gridCellsOf(board: DaoBoard, language: Language): GridCell[] {
  const giantOn = new Map(board.giants.flatMap((giant) => footprint(giant.cell).map((cell) => [cell, giant])));
  return PLACES.map((place) => ({ ...place, label: labelOf(board, place.cell, giantOn.get(place.cell), language) }));
}

/** The cell that names a giant may bear a rider too, so a mark on it can mean either. */
function meansGiant(board: DaoBoard, toAct: Side | null, { kind, cell, to }: Mark): boolean {
  if (!giantsOf(board).includes(cell)) return false;
  if (kind === 'held' || !board.riders.includes(cell)) return true;
  if (!to || distance(centreOf(cell), centreOf(to)) > CELL) return false;
  return kind === 'threat' ? footprint(to).every((under) => contains(board.capital, under)) : toAct === 'first';
}

const GIANT_ARROW_CELLS = 2.25;

export function placeMark(board: DaoBoard, toAct: Side | null, mark: Mark): Placed | null {
  const { cell, to } = mark;
  if (!isOnBoard(cell, SIZE)) return null;
  if (isDrawn(mark) || !meansGiant(board, toAct, mark))
    return { at: centreOf(cell), to: to ? centreOf(to) : undefined, outline: SQUARE };
  const at = giantCentre(cell);
  if (!to) return { at, outline: SQUARE, scale: 2 };
  // A step of one cell would end on the giant's own back, so the arrow goes on across the cells that it enters.
  return { at, outline: SQUARE, scale: 2, to: between(at, giantCentre(to), GIANT_ARROW_CELLS) };
}
