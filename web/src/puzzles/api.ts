import { request } from '../api/http';
import type { Cell, Side } from '../api/view';

/** A player's record at one game's puzzles. */
export interface Tally {
  rating: number;
  solved: number;
  total: number;
  /** Their first attempt at the puzzle in hand, which alone counts. */
  attempt: { solved: boolean; ratingChange: number } | null;
}

export interface Puzzle {
  id: string;
  rating: number;
  /** The length of the win, in the solver's turns. */
  turns: number;
  ruleset: string;
  position: string;
  solver: Side;
  player: Tally;
}

const path = (game: string, puzzle: string) => `/internal/puzzles/${game}/${encodeURIComponent(puzzle)}`;

/** `puzzle` is an id, or `daily`. */
export const fetchPuzzle = (game: string, puzzle: string) => request<Puzzle>('GET', path(game, puzzle));
export const fetchNextPuzzle = (game: string, after = '') =>
  request<Puzzle>('GET', `${path(game, 'next')}?after=${encodeURIComponent(after)}`);

/** The questions about one puzzle. A `line` is the whole turns played so far. */
export function puzzleDesk(game: string, puzzle: string) {
  const ask = <T>(question: string, body: unknown) => request<T>('POST', `${path(game, puzzle)}/${question}`, { body });
  return {
    judge: (line: string[], turn: string) => ask<{ right: boolean; answer: string | null }>('tries', { line, turn }),
    hint: (line: string[]) => ask<{ cell: Cell | null }>('hint', { line }),
    solution: (line: string[]) => ask<{ turns: string[] }>('solution', { line }),
    count: (solved: boolean) => request<Tally>('PUT', `${path(game, puzzle)}/result`, { body: { solved } }),
  };
}
