import type { Language } from '../../../i18n/messages';
import type { DaoBoard } from '../../../wire';
import type { View } from '../../view';
import { isGiantStep } from '../position/pieces';
import { terms } from './terms';

export function announce({ board, lastTurn }: View<DaoBoard>, language: Language): string {
  const { told } = terms[language];
  const deeds = lastTurn.map((move) => {
    const { from, to } = move;
    if (from && to) return isGiantStep(move) ? told.step(from, to) : told.move(from, to);
    return from ? told.toss(from) : told.land(to ?? '');
  });
  const held = board.giants.filter(({ held }) => held).length;
  return [...deeds, ...(deeds.length > 0 && held > 0 ? [told.held(held)] : [])].map((deed) => `${deed}.`).join(' ');
}
