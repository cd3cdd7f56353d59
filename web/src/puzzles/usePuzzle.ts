import { useRef, useState } from 'preact/hooks';
import { useTask } from '../api/useTask';
import { useDraft } from '../board/draft/useDraft';
import { playSound } from '../board/sound';
import type { Mark } from '../games/view';
import { glance } from '../lessons/pause';
import { useLeaving } from '../lessons/useLeaving';
import { store } from '../store';
import { progressOf } from '../store/progress/progress';
import type { PositionReply } from '../wire';
import { ask, think } from '../workers';
import { boardsAlong, puzzleInHand, solvedDaily, unfinishedPuzzle, type OpenedPuzzle } from './puzzleSet';

interface State {
  /** Both sides' whole turns so far. */
  line: string[];
  /** The start, and the board after each of them. */
  boards: PositionReply[];
  stage: 'solving' | 'showing' | 'solved' | 'shown';
  wrong?: boolean;
  hint?: string | null;
  /** The board after the answer that punishes a wrong defence, while that is shown. */
  punished?: PositionReply;
}

/** One go at a puzzle: the solver's turns and their answers, the help asked for, and the result. */
export function usePuzzle(opened: OpenedPuzzle) {
  const { game, id, puzzle } = opened;
  const [state, setState] = useState<State>({
    line: opened.line,
    boards: [opened.start, ...opened.boards],
    stage: opened.done ? 'solved' : 'solving',
  });
  const change = (some: Partial<State>) => setState((now) => ({ ...now, ...some }));
  const { line, stage, wrong, hint } = state;
  const [score, setScore] = useState(opened.score);
  const missed = useRef(opened.missed);
  const signal = useLeaving();
  const helping = useTask();
  const counting = useTask();

  function count() {
    if (score.results[id]) return;
    const attempt = { puzzle: id, solved: !missed.current, at: Date.now(), puzzleRating: puzzle.rating };
    counting.run(async () => {
      const { puzzles } = await store.progress.add(game, progressOf([], [attempt]));
      setScore(await ask('puzzleScore', puzzles));
    });
  }

  const keep = (turns: string[]) => unfinishedPuzzle(game, id).write({ line: turns, missed: missed.current });

  function miss() {
    missed.current = true;
    keep(line);
    count();
  }

  function putAway() {
    unfinishedPuzzle(game, id).clear();
    if (puzzleInHand(game).read() === id) puzzleInHand(game).clear();
  }

  const extend = (turns: string[], boards: PositionReply[], next: State['stage']) =>
    setState((now) => ({ line: [...now.line, ...turns], boards: [...now.boards, ...boards], stage: next }));

  /** The answer may end the game too, when every turn that the defender has loses at once. */
  async function advance(turns: string[], seen: Promise<void>) {
    const boards = await boardsAlong(puzzle, [...line, ...turns], line.length);
    const won = puzzle.aim === 'defend' || boards.some(({ outcome }) => outcome !== null);
    if (won) {
      if (opened.isDaily) solvedDaily(game).write({ id, line: [...line, ...turns] });
      count();
      putAway();
    } else keep([...line, ...turns]);
    if (turns.length > 1) await seen;
    extend(turns, boards, won ? 'solved' : 'solving');
    playSound(won ? 'end' : 'yourTurn');
  }

  async function punish(turns: string[], seen: Promise<void>) {
    const [[punished]] = await Promise.all([boardsAlong(puzzle, turns, 1), seen]);
    change({ punished });
    await glance();
    await glance();
    change({ punished: undefined });
  }

  const soFar = { puzzle, turns: line };
  const draft = useDraft(
    { ruleset: puzzle.ruleset, position: puzzle.position, actions: line },
    {
      keepAs: `puzzle/${game}/${id}`,
      async onTurn({ actions }) {
        const turn = actions.join(',');
        const seen = glance();
        change({ wrong: false });
        const { right, answer } = await think('judgePuzzleTurn', { line: soFar, turn }, { signal });
        if (right) return advance(answer === null ? [turn] : [turn, answer], seen);
        change({ wrong: true });
        miss();
        return answer === null ? glance() : punish([turn, answer], seen);
      },
      onRefusal: () => change({ wrong: false }),
    },
  );

  const help = (work: () => Promise<void>) => () => {
    draft.clear();
    helping.run(work);
  };

  async function showHint() {
    change({ hint: (await think('puzzleHint', soFar, { signal })).from, wrong: false });
    miss();
  }

  async function showSolution() {
    const { turns } = await think('puzzleSolution', soFar, { signal });
    const boards = await boardsAlong(puzzle, [...line, ...turns], line.length);
    miss();
    putAway();
    for (let index = 0; index < turns.length; index++) {
      if (index > 0) await glance();
      const next = index === turns.length - 1 ? 'shown' : 'showing';
      extend(turns.slice(index, index + 1), boards.slice(index, index + 1), next);
    }
  }

  const hinted: Mark[] = hint && draft.actions.length === 0 ? [{ kind: 'focus', cell: hint }] : [];
  return {
    stage,
    boards: state.boards,
    punished: state.punished,
    turnsLeft: puzzle.turns - Math.floor(line.length / 2),
    draft,
    busy: helping.busy || draft.stage === 'sending',
    wrong,
    missed: missed.current,
    marks: [...hinted, ...draft.marks],
    score,
    showHint: help(showHint),
    showSolution: help(showSolution),
    failure: helping.error ?? counting.error,
    retry: counting.error ? count : undefined,
  };
}
