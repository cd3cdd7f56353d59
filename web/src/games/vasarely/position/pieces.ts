import type { Move, Side, VasarelyBoard } from '../../../wire';
import type { Replayer } from '../../common/drawing/playback';
import { cellOf, placementOf, squareOf } from '../../common/drawing/squares';

export const SIZE = 10;

export const KINDS = ['K', 'Q', 'R', 'B', 'N', 'H', 'P'] as const;
export type Kind = (typeof KINDS)[number];
export type Pieces = VasarelyBoard['pieces'];

export const kindOf = (letter: string) => letter.toUpperCase() as Kind;

export const sideOf = (letter: string): Side => (letter === letter.toUpperCase() ? 'first' : 'second');

export const letterOf = (kind: string, side: Side) => (side === 'first' ? kind.toUpperCase() : kind.toLowerCase());

/** What a Vega becomes by this action, if it is a promotion. */
export const promotionOf = (action: string) => /\d([qrbnh])$/.exec(action)?.[1]?.toUpperCase() as Kind | undefined;

export const without = (pieces: Pieces, ...cells: string[]): Pieces =>
  Object.fromEntries(Object.entries(pieces).filter(([cell]) => !cells.includes(cell)));

export const placement = (pieces: Pieces) => placementOf(SIZE, (cell) => pieces[cell]);

export const START: Pieces = Object.fromEntries(
  [...'RBHNQKNHBR'].flatMap((kind, file) => [
    [cellOf({ file, rank: 0 }), kind],
    [cellOf({ file, rank: 1 }), 'P'],
    [cellOf({ file, rank: SIZE - 2 }), 'p'],
    [cellOf({ file, rank: SIZE - 1 }), kind.toLowerCase()],
  ]),
);

function after({ pieces }: VasarelyBoard, { action, from, to }: Move): VasarelyBoard | null {
  const letter = from && pieces[from];
  if (!letter || !to) return null;
  const passed = cellOf({ file: squareOf(to).file, rank: squareOf(from).rank });
  const taken = kindOf(letter) === 'P' && !pieces[to] ? passed : to;
  const arrival = letterOf(promotionOf(action) ?? letter, sideOf(letter));
  return { pieces: { ...without(pieces, from, taken), [to]: arrival }, check: null, stuck: {} };
}

export const replayer: Replayer<VasarelyBoard> = { after, fingerprint: ({ pieces }) => placement(pieces) };
