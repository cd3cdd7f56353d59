import type { View } from '../../../api/view';
import type { Language } from '../../../i18n/messages';
import { pieceInHand, stackAt } from '../position/pieces';
import { bearings, nameOf } from '../board/cells';
import { terms } from './terms';
import type { HiveBoard } from '../../../wire';

export function announce({ board: { stacks }, lastTurn: [move] }: View<HiveBoard>, language: Language): string {
  const text = terms[language];
  if (!move) return '';
  const [piece, covered] = [...stackAt(stacks, move.to)].reverse();
  if (!move.from || !move.to || !piece) return text.passed;
  const deed = `${nameOf(piece, language)} ${pieceInHand(move.from) ? text.placed : text.moved}`;
  const place = covered ? [`${text.below} ${nameOf(covered, language)}`] : bearings(stacks, move.to, language);
  return `${[deed, ...place].join(', ')}.`;
}
