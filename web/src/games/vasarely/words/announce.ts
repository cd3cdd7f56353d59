import type { Language } from '../../../i18n/messages';
import type { VasarelyBoard } from '../../../wire';
import type { View } from '../../view';
import { kindOf, promotionOf, sideOf } from '../position/pieces';
import { terms } from './terms';

export function announce({ board, lastTurn: [move], lastLabel }: View<VasarelyBoard>, language: Language): string {
  const letter = move?.to && board.pieces[move.to];
  if (!move?.from || !move.to || !letter) return '';
  const text = terms[language];
  const promotion = promotionOf(move.action);
  const parts = [
    `${text.piece(promotion ? 'P' : kindOf(letter), sideOf(letter))} ${text.travel(move.from, move.to)}`,
    lastLabel?.includes('x') && text.capture,
    promotion && `${text.becomes} ${text.kinds[promotion]}`,
    board.check && (lastLabel?.endsWith('#') ? text.mate : text.check),
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
}
