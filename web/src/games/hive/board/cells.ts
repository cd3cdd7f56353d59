import { useMemo } from 'preact/hooks';
import { useLanguage } from '../../../i18n/language';
import type { Language } from '../../../i18n/messages';
import type { GridCell } from '../../common/input/CellGrid';
import type { Cell } from '../../view';
import { centreOf, fringe, hexagon, hexOf, neighbours, RADIUS } from '../position/hex';
import { kindOf, pieceAt, sideOf, stackAt, type Stacks } from '../position/pieces';
import { terms } from '../words/terms';

const CELL_OUTLINE = hexagon(RADIUS);

export function nameOf(piece: string, language: Language): string {
  return `${terms[language].piece(kindOf(piece), sideOf(piece))} ${piece.slice(2)}`.trim();
}

/** An empty cell in words, by the pieces that it touches. */
export function bearings(stacks: Stacks, cell: Cell, language: Language): string[] {
  return neighbours(cell).flatMap((neighbour, direction) => {
    const piece = pieceAt(stacks, neighbour);
    return piece ? [`${terms[language].directions[direction]} ${nameOf(piece, language)}`] : [];
  });
}

function gridCellsOf(stacks: Stacks, cells: readonly Cell[], language: Language): GridCell[] {
  const text = terms[language];
  return cells.map((cell) => {
    const { q, r } = hexOf(cell);
    const names = stackAt(stacks, cell).map((piece) => nameOf(piece, language));
    const label =
      names.length > 0
        ? names.reverse().join(`, ${text.below} `)
        : [text.empty, ...bearings(stacks, cell, language)].join(', ');
    return { cell, row: r, column: q + r / 2, at: centreOf(cell), outline: CELL_OUTLINE, label };
  });
}

/** The cells of the table that can be pressed: those of the hive, and the empty ones beside it. */
export function useTableCells(stacks: Stacks) {
  const language = useLanguage();
  return useMemo(() => {
    const occupied = stacks.map(({ cell }) => cell);
    const empty = fringe(occupied);
    const cells = [...occupied, ...empty];
    return { cells, empty, grid: gridCellsOf(stacks, cells, language) };
  }, [stacks, language]);
}
