import type { Language } from '../../../i18n/messages';
import type { VasarelyBoard } from '../../../wire';
import type { Placed } from '../../common/drawing/Marks';
import type { GridCell } from '../../common/input/CellGrid';
import { inputWords } from '../../common/input/words';
import type { Mark } from '../../view';
import type { Layout } from '../drawing/layout';
import { kindOf, sideOf } from '../position/pieces';
import { terms } from '../words/terms';

export function gridCellsOf(
  layout: Layout,
  { pieces, check }: Omit<VasarelyBoard, 'stuck'>,
  language: Language,
): GridCell[] {
  const text = terms[language];
  return layout.tiles.map((tile) => {
    const letter = pieces[tile.cell];
    const piece = letter ? text.piece(kindOf(letter), sideOf(letter)) : inputWords[language].empty;
    return { ...tile, label: `${tile.cell}, ${piece}${tile.cell === check ? `, ${text.check}` : ''}` };
  });
}

export function placeMark(layout: Layout, { cell, to }: Mark): Placed | null {
  const tile = layout.tile(cell);
  return tile ? { at: tile.at, to: to ? layout.tile(to)?.at : undefined, outline: tile.outline } : null;
}
