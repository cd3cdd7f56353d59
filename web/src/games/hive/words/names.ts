import type { Language } from '../../../i18n/messages';
import type { Cell } from '../../view';
import { neighbours } from '../position/hex';
import { kindOf, pieceAt, sideOf, type Stacks } from '../position/pieces';
import { terms } from './terms';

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
