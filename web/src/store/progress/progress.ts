import type { Progress, PuzzleAttempt } from '../../wire';
import { topic } from '../tabs';

/** A player's finished lessons and puzzle attempts, for each game. Progress only grows, so two copies never conflict. */
export interface ProgressStore {
  read(game: string): Promise<Progress>;
  /** Gives the progress with this added. Of two attempts at a puzzle, the earlier is kept. */
  add(game: string, done: Progress): Promise<Progress>;
}

/** Names the game whose progress has grown, in this tab or another. */
export const progressChanges = topic<string>('progress');

export const progressOf = (lessons: string[] = [], attempts: PuzzleAttempt[] = []): Progress => ({
  lessons,
  puzzles: { undatedChange: 0, attempts },
});

export const isEmpty = ({ lessons, puzzles }: Progress) => lessons.length + puzzles.attempts.length === 0;

/** What `offered` would add to `kept`. */
export function newIn(offered: Progress, kept: Progress): Progress {
  const finished = new Set(kept.lessons);
  const triedAt = new Map(kept.puzzles.attempts.map(({ puzzle, at }) => [puzzle, at]));
  return progressOf(
    offered.lessons.filter((lesson) => !finished.has(lesson)),
    offered.puzzles.attempts.filter(({ puzzle, at }) => at < (triedAt.get(puzzle) ?? Infinity)),
  );
}

export function merge(kept: Progress, offered: Progress): Progress {
  const added = newIn(offered, kept);
  const attempts = [...kept.puzzles.attempts, ...added.puzzles.attempts];
  return {
    lessons: [...kept.lessons, ...added.lessons],
    puzzles: { ...kept.puzzles, attempts: [...new Map(attempts.map((each) => [each.puzzle, each])).values()] },
  };
}
