import type { Cell } from '../../view';

/** Where a cell lies for the keyboard. Rows may be ragged, and a column may be fractional. */
export interface Place {
  cell: Cell;
  row: number;
  column: number;
}

/** The places by row, from the top left. */
export function rowsOf<T extends Place>(places: readonly T[]): T[][] {
  const rows = new Map<number, T[]>();
  for (const place of [...places].sort((a, b) => a.row - b.row || a.column - b.column)) {
    const row = rows.get(place.row);
    if (row) row.push(place);
    else rows.set(place.row, [place]);
  }
  return [...rows.values()];
}

/** Hexagons have two neighbours above. Leaning left and right by turns keeps the cursor on one upright line. */
function nearest(row: readonly Place[] | undefined, from: Place): Place | undefined {
  const aim = from.column + (from.row % 2 === 0 ? 0.1 : -0.1);
  return row?.reduce((best, place) => (Math.abs(place.column - aim) < Math.abs(best.column - aim) ? place : best));
}

/**
 * Where a key takes the cursor, or null when it is not a cursor key. Page Up and Page Down go round the `stops`, which
 * are the cells worth pressing.
 */
export function moveCursor(places: readonly Place[], from: Cell, key: string, stops: ReadonlySet<Cell>): Cell | null {
  const rows = rowsOf(places);
  const rowIndex = rows.findIndex((row) => row.some(({ cell }) => cell === from));
  const row = rows[rowIndex] ?? [];
  const index = row.findIndex(({ cell }) => cell === from);
  const here = row[index];
  if (!here) return null;

  const all = rows.flat();
  const others = [...all.slice(all.indexOf(here) + 1), ...all.slice(0, all.indexOf(here))];
  const destinations: Record<string, Place | undefined> = {
    ArrowLeft: row[index - 1],
    ArrowRight: row[index + 1],
    ArrowUp: nearest(rows[rowIndex - 1], here),
    ArrowDown: nearest(rows[rowIndex + 1], here),
    Home: row[0],
    End: row.at(-1),
    PageDown: others.find(({ cell }) => stops.has(cell)),
    PageUp: others.findLast(({ cell }) => stops.has(cell)),
  };
  return key in destinations ? (destinations[key] ?? here).cell : null;
}
