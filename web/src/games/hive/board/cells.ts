import { useMemo } from 'preact/hooks';
import { useLanguage } from '../../../i18n/language';
import type { Language } from '../../../i18n/messages';
import type { GridCell } from '../../common/input/CellGrid';
import type { Cell } from '../../view';
import { centreOf, fringe, hexagon, hexOf, RADIUS } from '../position/hex';
import { stackAt, type Stacks } from '../position/pieces';
import { bearings, nameOf } from '../words/names';
import { terms } from '../words/terms';

const CELL_OUTLINE = hexagon(RADIUS);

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
