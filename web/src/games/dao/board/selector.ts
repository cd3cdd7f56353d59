import type { DaoBoard } from '../../../wire';
import { act, NOTHING, type Reply, type Selector } from '../../common/input/selection';
import type { Cell, PositionState } from '../../view';
import { fitsGiant, footprint, giantAt, giantsOf, movedLike, reaching } from '../position/geometry';

export const throwOf = (rider: Cell) => `x${rider}`;

const idle: Selector = { canDrag: () => false, press: () => NOTHING, drop: () => NOTHING };

const landing: Selector = { ...idle, press: (_, cell) => act(`@${cell}`) };

function forRiders({ riders }: DaoBoard): Selector {
  const drop = (from: Cell, to: Cell) => act(`${from}-${to}`);
  return {
    canDrag: (cell) => riders.includes(cell),
    drop,
    press(selected, cell) {
      if (cell === selected) return NOTHING;
      if (riders.includes(cell)) return { selected: cell };
      return selected ? drop(selected, cell) : NOTHING;
    },
  };
}

/** The selection is the very cell pressed: it names a giant, and also the rider there, whom a button then throws. */
function forGiants(board: DaoBoard): Selector {
  const giants = giantsOf(board);

  function drop(from: Cell, to: Cell): Reply {
    const giant = giantAt(giants, from);
    if (!giant) return NOTHING;
    const destination = footprint(giant).includes(to) ? movedLike(giant, from, to) : reaching(giant, to);
    return fitsGiant(destination) ? act(`G${giant}-${destination}`) : NOTHING;
  }

  return {
    canDrag: (cell) => giantAt(giants, cell) !== undefined,
    drop,
    press(selected, cell) {
      if (cell === selected) return NOTHING;
      if (giantAt(giants, cell)) return { selected: cell };
      return selected ? drop(selected, cell) : NOTHING;
    },
  };
}

export function selectorFor({ toAct, view: { board } }: PositionState<DaoBoard>, active: boolean): Selector {
  if (!active) return idle;
  if (toAct === 'second') return forRiders(board);
  return board.airborne > 0 ? landing : forGiants(board);
}
