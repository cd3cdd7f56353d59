import { fetchPosition } from '../api/positions';
import { store } from '../store';
import type { Lesson, LessonStep, Move, PositionReply } from '../wire';
import { ask } from '../workers';
import { loadLessons } from '../workers/assets';

export type CourseEntry = Lesson & { finished: boolean };

/** A step with its board at hand, so that going on never waits. */
export interface ReadyStep extends LessonStep {
  start: { ruleset: string; position: string; actions: string[] };
  board: PositionReply;
  solutionMoves: Move[];
}

export interface ReadyLesson {
  game: string;
  lesson: Lesson;
  steps: ReadyStep[];
  following: Lesson | undefined;
}

export async function loadCourse(game: string): Promise<CourseEntry[]> {
  const [lessons, progress] = await Promise.all([loadLessons<Lesson>(game), store.progress.read(game)]);
  return lessons.map((lesson) => ({ ...lesson, finished: progress.lessons.includes(lesson.id) }));
}

/** Gives null when the game has no such lesson. */
export async function loadLesson(game: string, id: string): Promise<ReadyLesson | null> {
  const lessons = await loadLessons<Lesson>(game);
  const place = lessons.findIndex((lesson) => lesson.id === id);
  const lesson = lessons[place];
  if (!lesson) return null;
  const steps = lesson.steps.map(async (step, index) => {
    const { position, actions, solutionMoves } = await ask('setUpLessonStep', { lesson, index });
    const start = { ruleset: lesson.ruleset, position, actions };
    return { ...step, start, board: await fetchPosition(start), solutionMoves };
  });
  return { game, lesson, steps: await Promise.all(steps), following: lessons[place + 1] };
}
