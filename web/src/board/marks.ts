import type { Mark } from '../games/view';
import type { Move } from '../wire';
import type { Refusal } from '../wire/refusal';

/** A turn as arrows. An action with only one end, such as a landing, marks that cell. */
export function marksOfMoves(moves: readonly Move[], kind: Mark['kind']): Mark[] {
  return moves.flatMap(({ from, to }): Mark[] => {
    if (from && to) return [{ kind, cell: from, to }];
    const cell = from ?? to;
    return cell ? [{ kind, cell }] : [];
  });
}

export function marksOfRefusal(refusal: Refusal | null): Mark[] {
  return refusal?.cells.map((cell) => ({ kind: 'fault', cell })) ?? [];
}
