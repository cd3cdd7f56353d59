import type { Side } from '../../../wire';
import type { Setup } from '../../game';
import type { Cell } from '../../view';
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
import { EXPANSIONS, expansionsOf, withExpansion } from '../position/ruleset';
import { sketch } from '../position/sketch';

// In the editor a piece has no number, as in `wA`; the rules give it the lowest that is free.

const SUPPLY: Record<Kind, number> = { Q: 1, S: 2, B: 2, G: 3, A: 3, M: 1, L: 1, P: 1 };

const unnumbered = (stacks: Stacks): Stacks =>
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
  const spent = leftInHand(stacks, piece) <= 0;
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

/** What the editor shows of a position. */
export interface Arrangement {
  stacks: Stacks;
  toAct: Side;
}

export const positionOf = ({ stacks, toAct }: Arrangement) => [...stackWords(stacks), colourOf(toAct)].join(' ');

const STACK = /^[wb][QSBGAMLP][1-3]?(\+[wb][QSBGAMLP][1-3]?)*@(0|-?[1-9]\d{0,8}),(0|-?[1-9]\d{0,8})$/;
const MOST_PIECES = 2 * Object.values(SUPPLY).reduce((sum, count) => sum + count);

export function arrangementOf({ position }: Setup): Arrangement | null {
  const words = position.split(' ').filter((word) => !word.startsWith('frozen='));
  const side = words.pop();
  if ((side !== 'w' && side !== 'b') || !words.every((word) => STACK.test(word))) return null;
  const stacks = unnumbered(words.flatMap(sketch));
  const fits = stacks.flatMap(({ pieces }) => pieces).length <= MOST_PIECES;
  const cells = new Set(stacks.map(({ cell }) => cell));
  return fits && cells.size === stacks.length ? { stacks, toAct: side === 'w' ? 'first' : 'second' } : null;
}

/** A position string adds the extra pieces that it names. A GameString names its game whole, so it starts from none. */
export function rulesetFor({ ruleset, position }: Setup): string {
  const isWanted = (kind: Kind) =>
    !position.includes(';') &&
    (expansionsOf(ruleset).includes(kind) || new RegExp(`\\b[wb]${kind}`, 'i').test(position));
  return EXPANSIONS.reduce((so, kind) => withExpansion(so, kind, isWanted(kind)), ruleset);
}
