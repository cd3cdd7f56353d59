import type { Side, TournamentView } from '../../wire';

/** One player's game or bye. */
export interface Outing {
  round: number;
  /** The opponent's line in the standings, from 1, or null for a bye. */
  opponent: number | null;
  side: Side;
  pairing: TournamentView['rounds'][number][number];
}

/** Each player's games, by the player's id. */
export function outingsOf({ rounds, standings }: TournamentView): Map<number, Outing[]> {
  const lines = new Map(standings.map(({ id }, index) => [id, index + 1]));
  const outings = new Map<number, Outing[]>(standings.map(({ id }) => [id, []]));
  rounds.forEach((pairings, index) => {
    for (const pairing of pairings) {
      const add = (side: Side, own: number | null, other: number | null) =>
        outings.get(own ?? 0)?.push({ round: index + 1, opponent: lines.get(other ?? 0) ?? null, side, pairing });
      add('first', pairing.firstId, pairing.secondId);
      add('second', pairing.secondId, pairing.firstId);
    }
  });
  return outings;
}
