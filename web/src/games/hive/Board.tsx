import { useEffect, useRef } from 'preact/hooks';
import type { Cell, Mark } from '../../api/view';
import { useLanguage } from '../../i18n/language';
import { Carried } from '../common/Carried';
import { CellGrid, focusCell } from '../common/CellGrid';
import { type Point, routeOf } from '../common/geometry';
import { Marks, type Placed } from '../common/Marks';
import { type Frame, usePlayback } from '../common/playback';
import { sourcesOf, targetsOf } from '../common/selection';
import { Travel } from '../common/Travel';
import { useBoardInput } from '../common/useBoardInput';
import type { BoardProps } from '../game';
import { Advice } from './Advice';
import { toTable } from './camera';
import { Hand } from './Hand';
import { centreOf, fringe } from './hex';
import { Choices, Footprints, Ghost, Standing, topFace } from './Highlights';
import { kindOf, pieceAt, pieceInHand, sideOf, stage, withoutTop } from './pieces';
import { selectorFor } from './selector';
import { spotsOf } from './spots';
import { Comb, OnTable } from './Table';
import { terms } from './terms';
import { Tile, TILE_OUTLINE, Tiles } from './Tile';
import { arrange } from './trays';
import { useBox, useCamera } from './useCamera';
import type { HiveBoard } from './view';

function InFlight({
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

export function Board(props: BoardProps<HiveBoard>) {
  const { state, orientation, marks } = props;
  const { board, lastTurn } = state.view;
  const language = useLanguage();
  const surface = useRef<HTMLDivElement>(null);
  const input = useBoardInput(props, (active) => selectorFor(state, active));
  const frame = usePlayback(stage, state.view, input.dropped);
  const box = useBox(surface);
  const { table, far, near } = arrange(box, board, orientation);
  const occupied = board.stacks.map(({ cell }) => cell);
  const empty = fringe(occupied);
  const cells = [...occupied, ...empty];
  const view = useCamera(cells, table, input.canDrag);
  const last = lastTurn.at(-1);
  useEffect(() => view.reveal(last?.to), [last?.to]);

  function pointOf(cell: Cell): Point {
    const piece = pieceInHand(cell);
    if (!piece) return centreOf(cell);
    const slot = (sideOf(piece) === near.side ? near : far).slots.find(({ kind }) => kind === kindOf(piece));
    return toTable(view.camera, slot?.at ?? table);
  }

  function placeMark({ cell, to }: Mark): Placed {
    const scale = pieceInHand(cell) ? near.scale / view.camera.scale : 1;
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
    <div class="board" data-board="hive">
      <div ref={surface} class="hive-surface" {...view.handlers}>
        {box.width > 0 && (
          <svg class="board-drawing" {...input.handlers}>
            <OnTable view={view}>
              <Comb cells={cells} empty={empty} />
              {!frame && !input.selected && <Footprints move={last} />}
              <Tiles
                stacks={frame ? withoutTop(frame.board.stacks, frame.move.to ?? '') : board.stacks}
                lifted={input.lifted}
              />
              {!frame && <Standing board={board} move={last} outcome={state.outcome} />}
              <Choices board={board} input={input} />
              {marks?.map(
                ({ kind, cell, to }) => kind === 'best' && to && <Ghost key={to} piece={pieceInHand(cell)} cell={to} />,
              )}
              <CellGrid
                label={terms[language].table}
                spots={spotsOf(board.stacks, cells, language)}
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
              {frame && <InFlight frame={frame} pointOf={pointOf} />}
              <Marks marks={marks} place={placeMark} />
              <Carried input={input} pointOf={pointOf}>
                {carried && <Tile piece={carried} />}
              </Carried>
            </OnTable>
          </svg>
        )}
      </div>
      <Advice state={state} input={input} view={view} />
    </div>
  );
}
