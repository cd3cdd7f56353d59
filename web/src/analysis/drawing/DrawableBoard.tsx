import { useMemo, useState } from 'preact/hooks';
import { BoardFrame } from '../../board/BoardFrame';
import type { BoardProps, GameModule } from '../../games/game';
import type { Pen, PositionState } from '../../games/view';
import { change } from '../tree/tree';
import type { Workbench } from '../tree/workbench';
import { drawingsIn, hasDrawings, withoutDrawings, withStroke } from './drawings';
import { PenBar } from './PenBar';
import { useStrokes } from './useStrokes';
import './drawing.css';

interface Props extends BoardProps {
  game: GameModule;
  bench: Workbench;
  /** The position after the current turn, once it is known. Drawings belong to it. */
  atTurn: PositionState | undefined;
}

/** A board that shows the current turn's arrows and marked cells, and lets the user draw more. */
export function DrawableBoard({ game, bench, atTurn, onAction, marks = [], ...board }: Props) {
  const { id, comment } = bench.node;
  const [pen, setPen] = useState<Pen | null>(null);
  const drawn = useMemo(
    () => (atTurn ? drawingsIn(comment, game.cellNames, atTurn.view.board) : []),
    [comment, atTurn],
  );
  const rewrite = (edited: string) => bench.edit((tree) => change(tree, id, { comment: edited }), 'passing');
  const { unfinished, handlers } = useStrokes(pen, id, (stroke) => {
    if (atTurn) rewrite(withStroke(comment, stroke, game.cellNames, atTurn.view.board));
  });
  const standing = drawn.filter(({ cell, to }) => cell !== unfinished?.cell || to !== unfinished.to);
  return (
    <div class="drawable" data-pen={pen ?? undefined} {...handlers}>
      <BoardFrame
        game={game}
        {...board}
        onAction={pen ? undefined : onAction}
        marks={[...marks, ...standing, ...(unfinished ? [unfinished] : [])]}
      />
      <PenBar
        pen={pen}
        onPen={setPen}
        onClear={pen && hasDrawings(comment) ? () => rewrite(withoutDrawings(comment)) : undefined}
      />
    </div>
  );
}
