import type { Language } from '../../../i18n/messages';
import type { HiveBoard } from '../../../wire';
import type { View } from '../../view';
import { pieceInHand, stackAt } from '../position/pieces';
import { bearings, nameOf } from './names';
import { terms } from './terms';

export function announce({ board: { stacks }, lastTurn: [move] }: View<HiveBoard>, language: Language): string {
  const text = terms[language];
  if (!move) return '';
  const [piece, covered] = [...stackAt(stacks, move.to)].reverse();
  if (!move.from || !move.to || !piece) return text.passed;
  const deed = `${nameOf(piece, language)} ${pieceInHand(move.from) ? text.placed : text.moved}`;
  const place = covered ? [`${text.below} ${nameOf(covered, language)}`] : bearings(stacks, move.to, language);
  return `${[deed, ...place].join(', ')}.`;
}
