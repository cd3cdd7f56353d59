import { useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { Move } from '../../../wire';
import type { View } from '../../view';
import { routeOf } from './geometry';

/** Shifts pieces as a move says. It knows no rules: what it makes is shown only if it ends in the true board. */
export interface Replayer<B> {
  /** Null when the move's piece is not there. */
  after(board: B, move: Move): B | null;
  /** Equal for boards whose pieces stand alike. */
  fingerprint(board: B): string;
}

/** One action being shown. */
export interface Frame<B> {
  move: Move;
  before: B;
  board: B;
}

const FIRST_STEP_MS = 260;
const FURTHER_STEP_MS = 130;
const LONGEST_MS = 800;

export const durationOf = (move: Move) =>
  Math.min(LONGEST_MS, FIRST_STEP_MS + FURTHER_STEP_MS * Math.max(0, routeOf(move).length - 2));

function replay<B>(replayer: Replayer<B>, start: B, moves: readonly Move[]): Frame<B>[] {
  const frames: Frame<B>[] = [];
  for (const move of moves) {
    const before = frames.at(-1)?.board ?? start;
    const board = replayer.after(before, move);
    if (!board) return [];
    frames.push({ move, before, board });
  }
  return frames;
}

/** The end of the latest turn that leads from one board to the next; nothing when the two are unrelated. */
export function framesBetween<B>(replayer: Replayer<B>, from: B, to: B, lastTurn: readonly Move[]): Frame<B>[] {
  for (let shown = 0; shown < lastTurn.length; shown++) {
    const frames = replay(replayer, from, lastTurn.slice(shown));
    const last = frames.pop();
    if (last && replayer.fingerprint(last.board) === replayer.fingerprint(to))
      return [...frames, { ...last, board: to }];
  }
  return [];
}

/** Whether a view shows the same board as before, or what its latest turn made of it. */
export const followsFrom = <B>(replayer: Replayer<B>, before: B, { board, lastTurn }: View<B>): boolean =>
  replayer.fingerprint(before) === replayer.fingerprint(board) ||
  framesBetween(replayer, before, board, lastTurn).length > 0;

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** What the player has done to the board ahead of the view. */
interface Ahead {
  /** An action that they carried out by hand, and that needs no animation. */
  dropped: string | undefined;
  /** A legal move that they tapped, which sets off at once. Each tap gives a new object. */
  tapped: Move | undefined;
}

interface Queue<B> {
  board: B;
  frames: Frame<B>[];
  tapped?: Move;
  /** The tapped action, until the view has it too. */
  early?: string;
}

/** The action to show now, or null when the board has caught up with the view. */
export function usePlayback<B>(replayer: Replayer<B>, view: View<B>, { dropped, tapped }: Ahead): Frame<B> | null {
  const queue = useRef<Queue<B>>({ board: view.board, frames: [] }).current;
  const finished = useSignal<Frame<B> | null>(null);
  if (finished.value === queue.frames[0]) queue.frames = queue.frames.slice(1);

  if (tapped && tapped !== queue.tapped) {
    queue.tapped = tapped;
    queue.frames = replay(replayer, queue.board, [tapped]);
    queue.early = queue.frames[0]?.move.action;
  }
  if (queue.board !== view.board && replayer.fingerprint(queue.board) !== replayer.fingerprint(view.board)) {
    const frames = prefersStillness() ? [] : framesBetween(replayer, queue.board, view.board, view.lastTurn);
    // A quick reply waits for the action on show, but no longer, so that the board never lags.
    const showing = frames.length > 0 && queue.frames.length === 1 ? queue.frames : [];
    queue.frames = [...showing, ...frames.filter(({ move }) => move.action !== dropped && move.action !== queue.early)];
    queue.early = undefined;
  }
  queue.board = view.board;

  const frame = queue.frames[0] ?? null;
  useEffect(() => {
    if (!frame) return undefined;
    const timer = setTimeout(() => (finished.value = frame), durationOf(frame.move));
    return () => clearTimeout(timer);
  }, [frame]);
  return frame;
}
