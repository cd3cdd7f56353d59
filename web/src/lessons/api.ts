import { request } from '../api/http';
import type { PositionQuery } from '../api/types';
import type { Cell, Move } from '../api/view';
import type { Messages } from '../i18n/messages';

export interface CourseEntry {
  id: string;
  title: Messages<string>;
  /** Whether it is needed before a first game. */
  basic: boolean;
  finished: boolean;
}

/** One turn for the learner to make. */
export interface Step {
  start: Required<PositionQuery>;
  task: Messages<string>;
  focus: Cell[];
  /** The code of the rule that the learner is asked to break, if they are. */
  refused: string | null;
  solution: string[];
  solutionMoves: Move[];
  nudge: Messages<string> | null;
  done: Messages<string>;
}

export interface Lesson {
  title: Messages<string>;
  steps: Step[];
}

const lessonPath = (game: string, lesson: string) => `/internal/lessons/${game}/${encodeURIComponent(lesson)}`;

export const fetchCourse = async (game: string) =>
  (await request<{ lessons: CourseEntry[] }>('GET', `/internal/lessons/${game}`)).lessons;
export const fetchLesson = (game: string, lesson: string) => request<Lesson>('GET', lessonPath(game, lesson));
export const judgeStep = (game: string, lesson: string, body: { step: number; turn: string }) =>
  request<{ right: boolean }>('POST', `${lessonPath(game, lesson)}/tries`, { body });
export const finishLesson = (game: string, lesson: string) =>
  request<undefined>('PUT', `${lessonPath(game, lesson)}/finished`);
