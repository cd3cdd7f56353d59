import { fetchPosition } from '../api/positions';
import type { ThemeWords } from '../games/common/themes';
import type { GameModule } from '../games/game';
import type { Messages } from '../i18n/messages';
import { store } from '../store';
import { savedDraft } from '../store/drafts';
import type { PositionReply, Puzzle, PuzzleScore } from '../wire';
import { ask, think } from '../workers';
import { loadPuzzles } from '../workers/assets';
import { loadThemes } from './themes';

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
  themes: Messages<ThemeWords>;
  /** Whether it is today's, however it was reached. */
  isDaily: boolean;
  /** Whether it opens at its end, as the puzzle of the day does once it is solved. */
  done: boolean;
}

const hasLine = (stored: unknown) => Array.isArray((stored as Unfinished).line);

export const unfinishedPuzzle = (game: string, id: string) => savedDraft<Unfinished>(`puzzle.${game}.${id}`, hasLine);

/** The id of the puzzle that the player was given last, until it is over or skipped. */
export const puzzleInHand = (game: string) => savedDraft<string>(`puzzle.${game}`);

/** The latest puzzle of the day that was solved here. A result tells only of the first try, so it is not enough. */
export const solvedDaily = (game: string) =>
  savedDraft<{ id: string; line: string[] }>(`puzzle.${game}.daily`, hasLine);

/** A game's puzzles, and how the player has done at them. */
export async function loadPuzzleSet(game: GameModule) {
  const [file, progress, themes] = await Promise.all([
    loadPuzzles(game.id),
    store.progress.read(game.id),
    loadThemes(game),
  ]);
  const [{ puzzles, daily }, score] = await Promise.all([
    ask('listPuzzles', { file, now: Date.now() }),
    ask('puzzleScore', progress.puzzles),
  ]);
  const byId = new Map(Object.entries(puzzles));
  const dailySolved = Boolean(score.results[daily]?.solved) || solvedDaily(game.id).read()?.id === daily;
  return { file, history: progress.puzzles, puzzles: byId, total: byId.size, themes, daily, dailySolved, score };
}

/** The id of the puzzle in hand or, after that one, of a new one that suits the player. An unknown theme gives null. */
export async function nextPuzzle(game: GameModule, last?: string, theme?: string): Promise<string | null> {
  const { file, history, puzzles } = await loadPuzzleSet(game);
  const fits = (puzzle?: Puzzle) => puzzle && (!theme || puzzle.themes.includes(theme));
  if (![...puzzles.values()].some(fits)) return null;
  const inHand = puzzleInHand(game.id).read();
  if (inHand && inHand !== last && fits(puzzles.get(inHand))) return inHand;
  const random = Math.floor(Math.random() * 2 ** 30);
  const { id } = await ask('nextPuzzle', { file, history, last, theme: theme || null, random });
  puzzleInHand(game.id).write(id);
  return id;
}

/** The board after each turn of a line, from the one at index `from`. */
export const boardsAlong = ({ ruleset, position }: Puzzle, line: string[], from = 0) =>
  Promise.all(
    line.slice(from).map((_, index) => fetchPosition({ ruleset, position, actions: line.slice(0, from + index + 1) })),
  );

/** The player's own way through the puzzle of the day or, if that was on another device, the solution. */
async function solvedLine(game: string, id: string, puzzle: Puzzle): Promise<string[]> {
  const kept = solvedDaily(game).read();
  return kept?.id === id ? kept.line : (await think('puzzleSolution', { puzzle, turns: [] })).turns;
}

/** Opens a puzzle where the solver left it. `name` is an id, or `daily`; an unknown one gives null. */
export async function openPuzzle(module: GameModule, name: string): Promise<OpenedPuzzle | null> {
  const game = module.id;
  const { puzzles, total, themes, daily, dailySolved, score } = await loadPuzzleSet(module);
  const id = name === 'daily' ? daily : name;
  const puzzle = puzzles.get(id);
  if (!puzzle) return null;
  const done = name === 'daily' && dailySolved;
  const { line, missed } = done
    ? { line: await solvedLine(game, id, puzzle), missed: false }
    : (unfinishedPuzzle(game, id).read() ?? { line: [], missed: false });
  const start = await fetchPosition({ ruleset: puzzle.ruleset, position: puzzle.position });
  const boards = await boardsAlong(puzzle, line);
  return { game, id, puzzle, start, line, missed, boards, score, total, themes, isDaily: id === daily, done };
}
