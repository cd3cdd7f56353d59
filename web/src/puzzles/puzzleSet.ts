import { fetchPosition } from '../api/positions';
import { store } from '../store';
import { savedDraft } from '../store/drafts';
import type { PositionReply, Puzzle, PuzzleScore } from '../wire';
import { ask } from '../workers';
import { loadPuzzles } from '../workers/assets';

/** How far the solver has come in a puzzle that is not over. */
export interface Unfinished {
  /** Both sides' whole turns so far. */
  line: string[];
  missed: boolean;
}

export interface OpenedPuzzle extends Unfinished {
  game: string;
  id: string;
  puzzle: Puzzle;
  start: PositionReply;
  /** The board after each turn of the line. */
  boards: PositionReply[];
  score: PuzzleScore;
  /** How many puzzles the game has. */
  total: number;
}

export const unfinishedPuzzle = (game: string, id: string) =>
  savedDraft<Unfinished>(`puzzle.${game}.${id}`, (stored) => Array.isArray((stored as Unfinished).line));

/** The id of the puzzle that the player was given last, until it is over or skipped. */
export const puzzleInHand = (game: string) => savedDraft<string>(`puzzle.${game}`);

/** A game's puzzles, and how the player has done at them. */
export async function loadPuzzleSet(game: string) {
  const [file, progress] = await Promise.all([loadPuzzles(game), store.progress.read(game)]);
  const [{ puzzles, daily }, score] = await Promise.all([
    ask('listPuzzles', { file, now: Date.now() }),
    ask('puzzleScore', progress.puzzles),
  ]);
  const byId = new Map(Object.entries(puzzles));
  return { file, history: progress.puzzles, puzzles: byId, total: byId.size, daily, score };
}

/** The id of the puzzle in hand or, after that one, of a new one that suits the player. */
export async function nextPuzzle(game: string, last: string | undefined): Promise<string> {
  const { file, history, puzzles } = await loadPuzzleSet(game);
  const inHand = puzzleInHand(game).read();
  if (inHand && inHand !== last && puzzles.has(inHand)) return inHand;
  const { id } = await ask('nextPuzzle', { file, history, last, random: Math.floor(Math.random() * 2 ** 30) });
  puzzleInHand(game).write(id);
  return id;
}

/** The board after each turn of a line, from the one at index `from`. */
export const boardsAlong = ({ ruleset, position }: Puzzle, line: string[], from = 0) =>
  Promise.all(
    line.slice(from).map((_, index) => fetchPosition({ ruleset, position, actions: line.slice(0, from + index + 1) })),
  );

/** Opens a puzzle where the solver left it. `name` is an id, or `daily`; an unknown one gives null. */
export async function openPuzzle(game: string, name: string): Promise<OpenedPuzzle | null> {
  const { puzzles, total, daily, score } = await loadPuzzleSet(game);
  const id = name === 'daily' ? daily : name;
  const puzzle = puzzles.get(id);
  if (!puzzle) return null;
  const { line, missed } = unfinishedPuzzle(game, id).read() ?? { line: [], missed: false };
  const start = await fetchPosition({ ruleset: puzzle.ruleset, position: puzzle.position });
  return { game, id, puzzle, start, line, missed, boards: await boardsAlong(puzzle, line), score, total };
}
