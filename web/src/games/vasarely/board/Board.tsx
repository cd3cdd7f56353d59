import { useMemo } from 'preact/hooks';
import { useLanguage } from '../../../i18n/language';
import type { Result, VasarelyBoard } from '../../../wire';
import { Badge } from '../../common/drawing/Badge';
import { translate } from '../../common/drawing/geometry';
import { Marks } from '../../common/drawing/Marks';
import { type Frame, usePlayback } from '../../common/drawing/playback';
import { Travel } from '../../common/drawing/Travel';
import { CellGrid } from '../../common/input/CellGrid';
import { DraggedPiece } from '../../common/input/DraggedPiece';
import { PremovePrompt } from '../../common/input/Prompt';
import { movesBetween, sourcesOf, targetsOf } from '../../common/input/selection';
import { useBoardInput } from '../../common/input/useBoardInput';
import type { BoardProps } from '../../game';
import type { Cell } from '../../view';
import { fieldStyle } from '../drawing/appearance';
import { Field } from '../drawing/Field';
import { type Layout, layoutOf, VIEW_BOX } from '../drawing/layout';
import { PieceFor, PieceLayer } from '../drawing/Piece';
import { kindOf, type Pieces, sideOf, replayer, without } from '../position/pieces';
import { words } from '../words/words';
import { BoardPrompt } from './BoardPrompt';
import { placeMark, gridCellsOf } from './cells';
import { Promotion } from './Promotion';
import { selectorFor } from './selector';

/** A target is a tinted cell, because a dot would pass for a Vega. */
type Tone = 'last' | 'chosen' | 'check' | 'target' | 'aimed';

function Tint({ layout, cell, tone }: { layout: Layout; cell: Cell | null; tone: Tone }) {
  const tile = cell && layout.tile(cell);
  if (!tile) return null;
  return (
    <path
      class={`vasarely-tint vasarely-${tone}`}
      d={tile.outline}
      transform={`${translate(tile.at)} scale(${tone === 'target' ? 0.7 : 0.95})`}
    />
  );
}

/** The piece on its way, over whatever it is about to capture. */
function MovingPiece({ frame: { move, before, board }, layout }: { frame: Frame<VasarelyBoard>; layout: Layout }) {
  const { from, to } = move;
  if (!from || !to) return null;
  const letter = before.pieces[from];
  const taken = Object.keys(before.pieces).find((cell) => cell !== from && before.pieces[cell] !== board.pieces[cell]);
  return (
    <>
      {taken && (
        <Travel move={move} route={[layout.pointOf(taken)]} gait="fade">
          <PieceFor cell={taken} letter={before.pieces[taken]} layout={layout} />
        </Travel>
      )}
      <Travel
        move={move}
        route={[from, to].map(layout.pointOf)}
        gait={letter && kindOf(letter) === 'N' ? 'hop' : 'slide'}
      >
        <PieceFor cell={to} letter={letter} layout={layout} />
      </Travel>
    </>
  );
}

function ResultBadges({ outcome, pieces, layout }: { outcome: Result; pieces: Pieces; layout: Layout }) {
  const oktas = Object.entries(pieces).filter(([, letter]) => kindOf(letter) === 'K');
  return (
    <>
      {oktas.map(([cell, letter]) => {
        const { x, y } = layout.pointOf(cell);
        const glyph = outcome.winner === null ? 'pause' : outcome.winner === sideOf(letter) ? 'crown' : 'cross';
        return <Badge key={cell} glyph={glyph} at={{ x: x + 34, y: y - 34 }} scale={1.3} />;
      })}
    </>
  );
}

export function Board(props: BoardProps<VasarelyBoard>) {
  const { state, orientation } = props;
  const language = useLanguage();
  const style = props.onPaper ? 'calm' : fieldStyle.get();
  const layout = useMemo(() => layoutOf(style, orientation === 'second'), [style, orientation]);
  const input = useBoardInput(props, selectorFor, replayer);
  const frame = usePlayback(replayer, state.view, input);
  const { board, lastTurn } = state.view;
  const { selected, lifted, asking } = input;
  const targets = targetsOf(input.moves, selected);
  const standing = frame ? without(frame.board.pieces, frame.move.to ?? '') : board.pieces;

  return (
    <div class="board" data-board="vasarely" tabIndex={-1}>
      <svg class="board-drawing" viewBox={VIEW_BOX} {...input.handlers}>
        <Field layout={layout} />
        {lastTurn
          .flatMap(({ from, to }) => [from, to])
          .map((cell) => (
            <Tint key={cell} layout={layout} cell={cell} tone="last" />
          ))}
        <Tint layout={layout} cell={selected} tone="chosen" />
        <Tint layout={layout} cell={frame ? null : board.check} tone="check" />
        {[...targets].map((cell) => (
          <Tint
            key={cell}
            layout={layout}
            cell={cell}
            tone={board.pieces[cell] || cell === input.hover ? 'aimed' : 'target'}
          />
        ))}
        <PieceLayer pieces={standing} layout={layout} lifted={lifted} />
        {frame && <MovingPiece frame={frame} layout={layout} />}
        {state.outcome && !frame && <ResultBadges outcome={state.outcome} pieces={board.pieces} layout={layout} />}
        <Marks marks={input.marks} place={(mark) => placeMark(layout, mark)} />
        <CellGrid
          label={words[language].name}
          cells={gridCellsOf(layout, board, language)}
          selected={selected}
          targets={targets}
          sources={sourcesOf(input.moves)}
          onPress={input.press}
        />
        <DraggedPiece input={input} pointOf={layout.pointOf}>
          {lifted && <PieceFor cell={input.resting?.to ?? lifted} letter={board.pieces[lifted]} layout={layout} />}
        </DraggedPiece>
      </svg>
      {input.premove ? <PremovePrompt input={input} /> : <BoardPrompt state={state} input={input} />}
      {asking && state.toAct && (
        <Promotion side={state.toAct} choices={movesBetween(input.moves, selected, asking)} onReply={input.reply} />
      )}
    </div>
  );
}
