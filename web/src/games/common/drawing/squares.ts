import type { Cell } from '../../view';

/** A cell of a square board, counted from zero at `a1`. */
export interface Square {
  file: number;
  rank: number;
}

/** An SVG path of one cell, around its middle. */
export const SQUARE = 'M-50 -50H50V50H-50Z';

const FIRST_FILE = 'a'.charCodeAt(0);

export const fileName = (file: number) => String.fromCharCode(FIRST_FILE + file);

export const cellOf = ({ file, rank }: Square): Cell => `${fileName(file)}${rank + 1}`;

export const squareOf = (cell: Cell): Square => ({
  file: cell.charCodeAt(0) - FIRST_FILE,
  rank: Number(cell.slice(1)) - 1,
});

export function isOnBoard(cell: Cell, size: number): boolean {
  const { file, rank } = squareOf(cell);
  return file >= 0 && file < size && rank >= 0 && rank < size;
}

/** A square board's cells go by their own names. */
export const squareNames = (size: number) => ({
  write: (cell: Cell) => cell,
  read: (name: string) => (/^[a-z][1-9]\d?$/.test(name) && isOnBoard(name, size) ? name : null),
});

/** The cells as they are read: the top rank first. */
export const ranksOf = (size: number): Cell[][] =>
  Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, file) => cellOf({ file, rank: size - 1 - row })),
  );

/** The first field of a FEN. */
export const placementOf = (size: number, letterAt: (cell: Cell) => string | undefined) =>
  ranksOf(size)
    .map((rank) => rank.map((cell) => letterAt(cell) ?? '.').join(''))
    .join('/')
    .replace(/\.+/g, (gap) => String(gap.length));

/** The letters of such a field by cell, or null if it does not fill the board exactly. */
export function lettersIn(placement: string, size: number): Record<Cell, string> | null {
  const widen = (gap: string) => '.'.repeat(Math.min(Number(gap), size + 1));
  const ranks = placement.replace(/\d+/g, widen).split('/');
  if (ranks.length !== size || ranks.some(({ length }) => length !== size)) return null;
  const letters = ranks.join('');
  const entries = ranksOf(size)
    .flat()
    .map((cell, index) => [cell, letters.charAt(index)] as const);
  return Object.fromEntries(entries.filter(([, letter]) => letter !== '.'));
}
