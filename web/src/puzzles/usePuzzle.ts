import { useRef, useState } from 'preact/hooks';
import { fetchPosition } from '../api/positions';
import type { PositionReply } from '../api/types';
import { useTask } from '../api/useTask';
import type { Cell, Mark } from '../api/view';
import { playSound } from '../board/sound';
import { useDraft } from '../board/draft/useDraft';
import { glance } from '../lessons/pause';
import { puzzleDesk, type Puzzle } from './api';

interface Progress {
  /** Both sides' whole turns so far. */
  line: string[];
  /** The start, and the board after each of them. */
  boards: PositionReply[];
  stage: 'solving' | 'showing' | 'solved' | 'shown';
  wrong?: boolean;
  hint?: Cell | null;
}

/** One go at a puzzle: the solver's turns and their answers, the help asked for, and the result. */
export function usePuzzle(game: string, puzzle: Puzzle, start: PositionReply) {
  const desk = puzzleDesk(game, puzzle.id);
  const queryAfter = (actions: string[]) => ({ ruleset: puzzle.ruleset, position: puzzle.position, actions });
  const [progress, setProgress] = useState<Progress>({ line: [], boards: [start], stage: 'solving' });
  const change = (some: Partial<Progress>) => setProgress((now) => ({ ...now, ...some }));
  const { line, stage, wrong, hint } = progress;
  const [tally, setTally] = useState(puzzle.player);
  const missed = useRef(false);
  const helping = useTask();
  const counting = useTask();

  function count(solved: boolean) {
    missed.current ||= !solved;
    if (!tally.attempt) counting.run(async () => setTally(await desk.count(!missed.current)));
  }

  const extend = (turns: string[], boards: PositionReply[], next: Progress['stage']) =>
    setProgress((now) => ({ line: [...now.line, ...turns], boards: [...now.boards, ...boards], stage: next }));

  /** The answer may end the game too, when every turn that the defender has loses at once. */
  function advance(turns: string[], boards: PositionReply[]) {
    const won = boards.some(({ outcome }) => outcome !== null);
    extend(turns, boards, won ? 'solved' : 'solving');
    playSound(won ? 'end' : 'yourTurn');
    if (won) count(true);
  }

  const draft = useDraft(queryAfter(line), {
    async onTurn({ actions, after }) {
      const turn = actions.join(',');
      const seen = glance();
      change({ wrong: false });
      const { right, answer } = await desk.judge(line, turn);
      if (!right) {
        change({ wrong: true });
        count(false);
        await glance();
      } else if (answer === null) {
        advance([turn], [after]);
      } else {
        const [answered] = await Promise.all([fetchPosition(queryAfter([...line, turn, answer])), seen]);
        advance([turn, answer], [after, answered]);
      }
    },
    onRefusal: () => change({ wrong: false }),
  });

  const help = (work: () => Promise<void>) => () => {
    draft.actions.forEach(() => draft.undo());
    helping.run(work);
  };

  async function showHint() {
    change({ hint: (await desk.hint(line)).cell, wrong: false });
    count(false);
  }

  async function showSolution() {
    const { turns } = await desk.solution(line);
    const boards = await Promise.all(
      turns.map((_, index) => fetchPosition(queryAfter([...line, ...turns.slice(0, index + 1)]))),
    );
    count(false);
    for (let index = 0; index < turns.length; index++) {
      if (index > 0) await glance();
      const next = index === turns.length - 1 ? 'shown' : 'showing';
      extend(turns.slice(index, index + 1), boards.slice(index, index + 1), next);
    }
  }

  const hinted: Mark[] = hint && draft.actions.length === 0 ? [{ kind: 'focus', cell: hint }] : [];
  return {
    stage,
    boards: progress.boards,
    turnsLeft: puzzle.turns - Math.floor(line.length / 2),
    draft,
    busy: helping.busy || draft.stage === 'sending',
    wrong,
    missed: missed.current,
    marks: [...hinted, ...draft.marks],
    tally,
    showHint: help(showHint),
    showSolution: help(showSolution),
    failure: helping.error ?? counting.error,
    retry: counting.error ? () => count(true) : undefined,
  };
}
