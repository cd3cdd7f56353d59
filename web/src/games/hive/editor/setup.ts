import type { Cell, Side } from '../../../api/view';
import {
  canClimb,
  colourOf,
  type Kind,
  kindOf,
  pieceAt,
  stackAt,
  type Stacks,
  stackWords,
  withoutTop,
  withStack,
  withTop,
} from '../position/pieces';

// In the editor a piece has no number, as in `wA`; the server gives it the lowest that is free.

const SUPPLY: Record<Kind, number> = { Q: 1, S: 2, B: 2, G: 3, A: 3, M: 1, L: 1, P: 1 };

export const unnumbered = (stacks: Stacks): Stacks =>
  stacks.map(({ cell, pieces }) => ({ cell, pieces: pieces.map((piece) => piece.slice(0, 2)) }));

export const leftInHand = (stacks: Stacks, piece: string) =>
  SUPPLY[kindOf(piece)] - stacks.flatMap(({ pieces }) => pieces).filter((other) => other === piece).length;

/** A climber goes on top of what is there; any other piece takes the place of the lowest. */
function put(stacks: Stacks, cell: Cell, piece: string): Stacks {
  return canClimb(piece)
    ? withTop(stacks, cell, piece)
    : withStack(stacks, cell, [piece, ...stackAt(stacks, cell).slice(1)]);
}

export function place(stacks: Stacks, cell: Cell, piece: string): Stacks {
  const spent = leftInHand(stacks, piece) === 0;
  if (pieceAt(stacks, cell) === piece && (spent || !canClimb(piece))) return withoutTop(stacks, cell);
  return spent ? stacks : put(stacks, cell, piece);
}

/** Off the table, the piece goes back to the hand. */
export function shift(stacks: Stacks, from: Cell, to: Cell | null): Stacks {
  const piece = pieceAt(stacks, from);
  return piece && to ? put(withoutTop(stacks, from), to, piece) : withoutTop(stacks, from);
}

export const keeping = (stacks: Stacks, kinds: readonly Kind[]): Stacks =>
  stacks
    .map(({ cell, pieces }) => ({ cell, pieces: pieces.filter((piece) => kinds.includes(kindOf(piece))) }))
    .filter(({ pieces }) => pieces.length > 0);

export const positionOf = (stacks: Stacks, toAct: Side) => [...stackWords(stacks), colourOf(toAct)].join(' ');
