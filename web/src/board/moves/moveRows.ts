import type { Side } from '../../wire';

export interface ListedTurn {
  side: Side;
  label: string;
}

/** A numbered line of a move list. Each entry has the count of turns played once it is. */
export type MoveRow<T> = Partial<Record<Side, { turn: T; count: number }>>;

/** Pairs turns into rows, without assuming that the first side starts or that the sides alternate. */
export function moveRows<T extends ListedTurn>(turns: readonly T[]): MoveRow<T>[] {
  const rows: MoveRow<T>[] = [];
  turns.forEach((turn, index) => {
    const entry = { turn, count: index + 1 };
    const last = rows.at(-1);
    if (turn.side === 'second' && last && !last.second) last.second = entry;
    else rows.push({ [turn.side]: entry });
  });
  return rows;
}
