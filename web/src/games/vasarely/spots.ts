import type { Mark } from '../../api/view';
import type { Language } from '../../i18n/messages';
import type { Spot } from '../common/CellGrid';
import type { Placed } from '../common/Marks';
import { boardWords } from '../common/words';
import type { Layout } from './layout';
import { kindOf, sideOf } from './pieces';
import { terms } from './terms';
import type { VasarelyBoard } from './view';

export function spotsOf(layout: Layout, { pieces, check }: VasarelyBoard, language: Language): Spot[] {
  const text = terms[language];
  return layout.tiles.map((tile) => {
    const letter = pieces[tile.cell];
    const piece = letter ? text.piece(kindOf(letter), sideOf(letter)) : boardWords[language].empty;
    return { ...tile, label: `${tile.cell}, ${piece}${tile.cell === check ? `, ${text.check}` : ''}` };
  });
}

export function placeMark(layout: Layout, { cell, to }: Mark): Placed | null {
  const tile = layout.tile(cell);
  return tile ? { at: tile.at, to: to ? layout.tile(to)?.at : undefined, outline: tile.outline } : null;
}
