import type { HiveBoard, Move, Side } from '../../../wire';
import type { Replayer } from '../../common/drawing/playback';
import type { Cell } from '../../view';
import { neighbours } from './hex';

export const KINDS = ['Q', 'S', 'B', 'G', 'A', 'M', 'L', 'P'] as const;
export type Kind = (typeof KINDS)[number];
export type Stacks = HiveBoard['stacks'];

export const PASS = 'pass';
export const SURROUNDED = 6;
const HAND = 'hand:';

export const kindOf = (piece: string) => piece[1] as Kind;

export const sideOf = (piece: string): Side => (piece.startsWith('w') ? 'first' : 'second');

export const colourOf = (side: Side) => (side === 'first' ? 'w' : 'b');

export const handCell = (piece: string): Cell => HAND + piece;

export const pieceInHand = (cell: Cell) => (cell.startsWith(HAND) ? cell.slice(HAND.length) : undefined);

export const canClimb = (piece: string) => 'BM'.includes(kindOf(piece));

export const stackAt = (stacks: Stacks, cell: Cell | null) => stacks.find((stack) => stack.cell === cell)?.pieces ?? [];

/** The piece that a hand would take from a cell, on the table or in hand. */
export const pieceAt = (stacks: Stacks, cell: Cell) => pieceInHand(cell) ?? stackAt(stacks, cell).at(-1);

export function withStack(stacks: Stacks, cell: Cell, pieces: string[]): Stacks {
  const others = stacks.filter((stack) => stack.cell !== cell);
  return pieces.length === 0 ? others : [...others, { cell, pieces }];
}

export const withoutTop = (stacks: Stacks, cell: Cell) => withStack(stacks, cell, stackAt(stacks, cell).slice(0, -1));

export const withTop = (stacks: Stacks, cell: Cell, piece: string) =>
  withStack(stacks, cell, [...stackAt(stacks, cell), piece]);

/** The queens on the table, each with the number of filled cells round it. */
export const queensIn = (stacks: Stacks) =>
  stacks
    .flatMap(({ cell, pieces }) => pieces.filter((piece) => kindOf(piece) === 'Q').map((piece) => ({ cell, piece })))
    .map((queen) => ({ ...queen, filled: neighbours(queen.cell).filter((cell) => pieceAt(stacks, cell)).length }))
    .sort((a, b) => b.piece.localeCompare(a.piece));

/** The kinds in this game, wherever they are. */
export function kindsIn({ stacks, hands }: HiveBoard): Kind[] {
  const all = [...hands.first, ...hands.second, ...stacks.flatMap(({ pieces }) => pieces)];
  return KINDS.filter((kind) => all.some((piece) => kindOf(piece) === kind));
}

/** The stacks as the position string writes them. */
export const stackWords = (stacks: Stacks) => stacks.map(({ cell, pieces }) => `${pieces.join('+')}@${cell}`);

function after(board: HiveBoard, { from, to }: Move): HiveBoard | null {
  const piece = from && pieceAt(board.stacks, from);
  if (!piece || !to) return null;
  return { ...board, stacks: withTop(withoutTop(board.stacks, from), to, piece) };
}

export const replayer: Replayer<HiveBoard> = {
  after,
  fingerprint: ({ stacks }) => stackWords(stacks).sort().join(' '),
};
