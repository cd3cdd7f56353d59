import { useEffect, useRef } from 'preact/hooks';
import { useLanguage } from '../../../i18n/language';
import type { HiveBoard } from '../../../wire';
import { type Point, routeOf } from '../../common/drawing/geometry';
import { Marks, type Placed } from '../../common/drawing/Marks';
import { type Frame, usePlayback } from '../../common/drawing/playback';
import { Travel } from '../../common/drawing/Travel';
import { CellGrid, focusCell } from '../../common/input/CellGrid';
import { DraggedPiece } from '../../common/input/DraggedPiece';
import { PremovePrompt } from '../../common/input/Prompt';
import { sourcesOf, targetsOf } from '../../common/input/selection';
import { useBoardInput } from '../../common/input/useBoardInput';
import type { BoardProps } from '../../game';
import type { Cell, Mark } from '../../view';
import { toTable } from '../drawing/camera';
import { Honeycomb, OnTable } from '../drawing/Table';
import { Tile, TILE_OUTLINE, Tiles } from '../drawing/Tile';
import { useBox, useCamera } from '../drawing/useCamera';
import { centreOf } from '../position/hex';
import { kindOf, pieceAt, pieceInHand, sideOf, replayer, withoutTop } from '../position/pieces';
import { terms } from '../words/terms';
import { BoardPrompt } from './BoardPrompt';
import { useTableCells } from './cells';
import { ClimbQuestion } from './ClimbQuestion';
import { Hand } from './Hand';
import { Choices, LastMove, Ghost, StatusBadges, topFace } from './Highlights';
import { selectorFor } from './selector';
import { arrange } from './trays';

function MovingPiece({
  frame: { move, before, board },
  pointOf,
}: {
  frame: Frame<HiveBoard>;
  pointOf: (cell: Cell) => Point;
}) {
  const { from, to } = move;
  const piece = to && pieceAt(board.stacks, to);
  if (!from || !piece) return null;
  const cells = routeOf(move);
  // Whatever leaves the ground makes one arc, however many tiles it clears.
  const airborne = pieceInHand(from) || cells.slice(1, -1).some((cell) => pieceAt(before.stacks, cell));
  const route = [...cells.slice(0, kindOf(piece) === 'G' && airborne ? 1 : -1).map(pointOf), topFace(board.stacks, to)];
  return (
    <Travel move={move} route={route} gait={airborne ? 'hop' : 'slide'}>
      <Tile piece={piece} />
    </Travel>
  );
}

/** A diagram needs no room for the next move, so its tiles can be larger. */
function cellsInUse({ state: { view }, marks = [] }: BoardProps<HiveBoard>): Cell[] {
  return [...view.board.stacks, ...marks]
    .flatMap((part) => [part.cell, 'to' in part ? part.to : null])
    .concat(view.lastTurn.flatMap(routeOf))
    .flatMap((cell) => (cell && !pieceInHand(cell) ? cell : []));
}

export function Board(props: BoardProps<HiveBoard>) {
  const { state, orientation } = props;
  const { board, lastTurn } = state.view;
  const language = useLanguage();
  const surface = useRef<HTMLDivElement>(null);
  const input = useBoardInput(props, selectorFor, replayer);
  const frame = usePlayback(replayer, state.view, input);
  const box = useBox(surface);
  const { table, far, near } = arrange(box, board, orientation);
  const { cells, empty, grid } = useTableCells(board.stacks);
  const view = useCamera(props.onPaper && board.stacks.length > 0 ? cellsInUse(props) : cells, table, input.canDrag);
  const last = lastTurn.at(-1);
  useEffect(() => view.reveal(last?.to), [last?.to]);

  function pointOf(cell: Cell): Point {
    const piece = pieceInHand(cell);
    if (!piece) return centreOf(cell);
    const slot = (sideOf(piece) === near.side ? near : far).slots.find(({ kind }) => kind === kindOf(piece));
    return toTable(view.camera, slot?.at ?? table);
  }

  function placeMark({ cell, to }: Mark): Placed {
    const scale = pieceInHand(cell) && !to ? near.scale / view.camera.scale : 1;
    return { at: pointOf(cell), to: to ? pointOf(to) : undefined, outline: TILE_OUTLINE, scale };
  }

  /** From the hand, the keyboard's cursor goes straight to where the piece may be placed. */
  function pick(cell: Cell) {
    input.press(cell);
    if (cell !== input.selected) focusCell(surface.current, [...targetsOf(input.moves, cell)][0]);
  }

  function onCursor(cell: Cell | null) {
    input.setCursor(cell);
    view.reveal(cell);
  }

  const carried = input.lifted && pieceAt(board.stacks, input.lifted);
  return (
    <div class="board" data-board="hive" tabIndex={-1}>
      <div ref={surface} class="hive-surface" {...view.handlers}>
        {box.width > 0 && (
          <svg class="board-drawing" {...input.handlers}>
            <OnTable view={view}>
              <Honeycomb cells={cells} empty={empty} />
              {!frame && !input.selected && <LastMove move={last} />}
              <Tiles
                stacks={frame ? withoutTop(frame.board.stacks, frame.move.to ?? '') : board.stacks}
                lifted={input.lifted}
              />
              {!frame && <StatusBadges board={board} move={last} outcome={state.outcome} />}
              <Choices board={board} input={input} />
              {input.marks.map(
                ({ kind, cell, to }) => kind === 'best' && to && <Ghost key={to} piece={pieceInHand(cell)} cell={to} />,
              )}
              <CellGrid
                label={terms[language].table}
                cells={grid}
                selected={input.selected}
                targets={targetsOf(input.moves, input.selected)}
                sources={sourcesOf(input.moves)}
                onPress={input.press}
                onCursor={onCursor}
              />
            </OnTable>
            {[near, far].map((tray) => (
              <Hand key={tray.side} tray={tray} input={input} acts={tray.side === state.toAct} onPick={pick} />
            ))}
            <OnTable view={view}>
              {frame && <MovingPiece frame={frame} pointOf={pointOf} />}
              <Marks marks={input.marks} place={placeMark} />
              <DraggedPiece input={input} pointOf={pointOf}>
                {carried && <Tile piece={carried} />}
              </DraggedPiece>
            </OnTable>
          </svg>
        )}
      </div>
      {input.premove ? <PremovePrompt input={input} /> : <BoardPrompt state={state} input={input} view={view} />}
      {input.selected && input.asking && (
        <ClimbQuestion board={board} from={input.selected} to={input.asking} input={input} />
      )}
    </div>
  );
}
