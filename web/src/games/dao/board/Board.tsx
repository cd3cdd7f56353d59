import { useMemo } from 'preact/hooks';
import { useLanguage } from '../../../i18n/language';
import type { DaoBoard, Move } from '../../../wire';
import { Badge } from '../../common/drawing/Badge';
import { routeOf, translate } from '../../common/drawing/geometry';
import { Marks } from '../../common/drawing/Marks';
import { usePlayback } from '../../common/drawing/playback';
import { Target } from '../../common/drawing/Target';
import { CellGrid } from '../../common/input/CellGrid';
import { DraggedPiece } from '../../common/input/DraggedPiece';
import { PremovePrompt } from '../../common/input/Prompt';
import { sourcesOf, targetsOf } from '../../common/input/selection';
import { type BoardInput, useBoardInput } from '../../common/input/useBoardInput';
import type { BoardProps } from '../../game';
import type { Cell, PositionState } from '../../view';
import { Coordinates, Ground } from '../drawing/Ground';
import { Giant, Pieces, MovingPieces, Rider, standingIn } from '../drawing/Pieces';
import { centreOf, contains, entered, footprint, giantAt, giantCentre, giantsOf, VIEW_BOX } from '../position/geometry';
import { isGiantStep, replayer } from '../position/pieces';
import { words } from '../words/words';
import { BoardPrompt } from './BoardPrompt';
import { placeMark, gridCellsOf } from './cells';
import { LastTurn, Patch, Route, StepArrow, ThrowSign } from './Highlights';
import { selectorFor } from './selector';

const ADVICE = ['best', 'good'];

const stepsOf = (moves: readonly Move[], giant: Cell) =>
  moves.flatMap((move) => (isGiantStep(move) && move.from === giant && move.to ? [{ ...move, to: move.to }] : []));

function GiantChoices({ giant, input: { moves, selected } }: { giant: Cell; input: BoardInput }) {
  const throws = moves.some(({ from, to }) => from === selected && !to);
  return (
    <>
      {stepsOf(moves, giant).map(({ action, to }) => (
        <StepArrow key={action} from={giant} to={to} />
      ))}
      {selected && throws && <ThrowSign cell={selected} />}
    </>
  );
}

function RiderChoices({ input: { moves, selected, hover } }: { input: BoardInput }) {
  const choices = moves.filter(({ from }) => from === selected);
  const aimed = choices.find(({ to }) => to === hover);
  return (
    <>
      {aimed && <Route cells={routeOf(aimed)} look="aimed" />}
      {choices.map(({ to }) => to && <Target key={to} at={centreOf(to)} hovered={to === hover} />)}
    </>
  );
}

function WinnerBadge({ state: { outcome, view } }: { state: PositionState<DaoBoard> }) {
  const giant = giantsOf(view.board).find((cell) =>
    footprint(cell).every((under) => contains(view.board.capital, under)),
  );
  return outcome && giant ? <Badge glyph="crown" at={giantCentre(giant)} scale={2.2} /> : null;
}

/** The giant in the player's hand, held by the cell that was grasped. */
function DraggedGiant({ board, giant, input }: { board: DaoBoard; giant: Cell; input: BoardInput }) {
  const middle = giantCentre(giant);
  const grip = input.drag ? centreOf(input.drag.from) : middle;
  const destination = input.moves.find(({ action }) => action === input.resting?.action)?.to ?? giant;
  return (
    <DraggedPiece input={input} pointOf={() => giantCentre(destination)}>
      <g transform={translate({ x: middle.x - grip.x, y: middle.y - grip.y })}>
        <Giant board={board} cell={giant} />
      </g>
    </DraggedPiece>
  );
}

export function Board(props: BoardProps<DaoBoard>) {
  const { state } = props;
  const { board, lastTurn } = state.view;
  const language = useLanguage();
  const input = useBoardInput(props, selectorFor, replayer);
  const frame = usePlayback(replayer, state.view, input);
  const { selected, lifted, moves } = input;
  const actors = input.picksFor === 'first' ? giantsOf(board) : [];
  const giant = giantAt(actors, selected);
  const liftedGiant = giantAt(actors, lifted);
  const steps = giant ? stepsOf(moves, giant).map(({ action, to }) => ({ action, cells: entered(giant, to) })) : [];
  const targets = giant ? new Set(steps.flatMap(({ cells }) => cells)) : targetsOf(moves, selected);
  // A step's `to` may lie under the giant itself, so one of the cells that it enters is named after the action.
  const cells = useMemo(() => gridCellsOf(board, language), [board, language]).map((gridCell) => ({
    ...gridCell,
    action: steps.find(({ cells }) => cells[0] === gridCell.cell)?.action,
  }));
  const sources = [...sourcesOf(moves)].flatMap((cell) => (actors.includes(cell) ? footprint(cell) : [cell]));
  // Advice to throw the picked rider has been taken, and would only ring it twice.
  const marks = input.marks.filter(({ kind, cell, to }) => !(ADVICE.includes(kind) && cell === selected && !to));

  return (
    <div class="board" data-board="dao" tabIndex={-1}>
      <svg class="board-drawing dao-land" viewBox={VIEW_BOX} {...input.handlers}>
        <Ground country={board.country} capital={board.capital} />

        {!frame && !giant && <LastTurn moves={lastTurn} routes={selected === null} />}
        {selected && <Patch cells={giant ? footprint(giant) : [selected]} look="chosen" />}
        <Pieces
          board={frame ? standingIn(frame) : board}
          chosenGiant={giant}
          liftedGiant={liftedGiant}
          liftedRider={liftedGiant ? null : lifted}
        />
        {frame && <MovingPieces frame={frame} />}

        {giant ? <GiantChoices giant={giant} input={input} /> : <RiderChoices input={input} />}
        {!frame && <WinnerBadge state={state} />}
        <Coordinates />
        <Marks marks={marks} place={(mark) => placeMark(board, input.picksFor ?? state.toAct, mark)} />
        <CellGrid
          label={words[language].name}
          cells={cells}
          selected={selected}
          targets={targets}
          sources={new Set(sources)}
          onPress={input.press}
          onCursor={input.setCursor}
        />
        {liftedGiant ? (
          <DraggedGiant board={board} giant={liftedGiant} input={input} />
        ) : (
          <DraggedPiece input={input} pointOf={centreOf}>
            {lifted && <Rider board={board} cell={lifted} />}
          </DraggedPiece>
        )}
      </svg>
      {input.premove ? <PremovePrompt input={input} /> : <BoardPrompt state={state} input={input} />}
    </div>
  );
}
