import type { DaoBoard } from '../../../wire';
import { Badge } from '../../common/drawing/Badge';
import { polar, routeOf, translate } from '../../common/drawing/geometry';
import type { Frame } from '../../common/drawing/playback';
import { Travel } from '../../common/drawing/Travel';
import type { Cell } from '../../view';
import {
  centreOf,
  entered,
  footprint,
  FULL_LOAD,
  giantAt,
  giantCentre,
  giantHeading,
  giantsOf,
  riderHeading,
} from '../position/geometry';
import { isGiantStep } from '../position/pieces';
import { RiderFigure, GiantFigure, SaddledRider } from './figures';

const GAUGE_RADIUS = 21;

function quarter(index: number): string {
  const [from, to] = [polar(GAUGE_RADIUS, 90 * index + 9), polar(GAUGE_RADIUS, 90 * index + 81)];
  return `M${from.x} ${from.y}A${GAUGE_RADIUS} ${GAUGE_RADIUS} 0 0 1 ${to.x} ${to.y}`;
}

/** How many riders a giant bears, as a number in a ring that closes at four. */
function Gauge({ load }: { load: number }) {
  return (
    <g class="dao-gauge" aria-hidden="true">
      <circle r={GAUGE_RADIUS + 6} />
      {Array.from({ length: FULL_LOAD }, (_, index) => (
        <path key={index} d={quarter(index)} data-filled={index < load || undefined} />
      ))}
      <text>{load}</text>
    </g>
  );
}

export function Rider({ board, cell }: { board: DaoBoard; cell: Cell }) {
  const moved = board.moved.includes(cell);
  const giant = giantAt(giantsOf(board), cell);
  return (
    <>
      <g class={moved ? 'dao-moved' : undefined}>
        {giant ? (
          <SaddledRider heading={giantHeading(giant, board.capital)} />
        ) : (
          <RiderFigure heading={riderHeading(cell, board.capital)} />
        )}
      </g>
      {moved && <Badge glyph="tick" at={{ x: -27, y: 27 }} />}
    </>
  );
}

interface GiantProps {
  board: DaoBoard;
  cell: Cell;
  lifted?: Cell | null;
  chosen?: boolean;
}

/** A giant with all that it bears, around its own middle. A chosen one fades behind the riders that it may throw. */
export function Giant({ board, cell, lifted, chosen }: GiantProps) {
  const middle = giantCentre(cell);
  const borne = footprint(cell).filter((seat) => board.riders.includes(seat));
  const held = borne.length === FULL_LOAD;
  const seatOf = (rider: Cell) => ({ x: centreOf(rider).x - middle.x, y: centreOf(rider).y - middle.y });
  return (
    <g class="dao-giant" data-held={held || undefined}>
      <rect class="dao-footprint" x="-96" y="-96" width="192" height="192" rx="22" />
      <g class={chosen && borne.length > 0 ? 'dao-faded' : undefined}>
        <GiantFigure heading={giantHeading(cell, board.capital)} />
      </g>

      {borne.map((rider) => (
        <g key={rider} class={rider === lifted ? 'lifted' : undefined} transform={translate(seatOf(rider))}>
          <Rider board={board} cell={rider} />
        </g>
      ))}
      {held ? (
        <Badge glyph="lock" at={{ x: 0, y: 0 }} scale={1.5} />
      ) : (
        !chosen && borne.length > 0 && <Gauge load={borne.length} />
      )}
    </g>
  );
}

interface PiecesProps {
  board: DaoBoard;
  chosenGiant?: Cell;
  liftedGiant?: Cell;
  liftedRider?: Cell | null;
}

export function Pieces({ board, chosenGiant, liftedGiant, liftedRider }: PiecesProps) {
  const giants = giantsOf(board);
  return (
    <g>
      {giants.map((cell) => (
        <g
          key={`G${cell}`}
          class={cell === liftedGiant ? 'lifted' : undefined}
          transform={translate(giantCentre(cell))}
        >
          <Giant board={board} cell={cell} lifted={liftedRider} chosen={cell === chosenGiant} />
        </g>
      ))}
      {board.riders
        .filter((cell) => !giantAt(giants, cell))
        .map((cell) => (
          <g key={cell} class={cell === liftedRider ? 'lifted' : undefined} transform={translate(centreOf(cell))}>
            <Rider board={board} cell={cell} />
          </g>
        ))}
    </g>
  );
}

/** The pieces that stay where they are while an action is shown. */
export function standingIn({ move, board }: Frame<DaoBoard>): DaoBoard {
  const giant = isGiantStep(move) ? move.to : null;
  const arriving = giant ? footprint(giant) : [move.to];
  return {
    ...board,
    giants: board.giants.filter(({ cell }) => cell !== giant),
    riders: board.riders.filter((cell) => !arriving.includes(cell)),
  };
}

/** The pieces that an action moves, on their way. */
export function MovingPieces({ frame: { move, before, board } }: { frame: Frame<DaoBoard> }) {
  const { from, to } = move;
  const step = from && to && isGiantStep(move) ? { from, to } : null;
  const flung = step
    ? entered(step.from, step.to).filter((cell) => before.riders.includes(cell))
    : !to && from
      ? [from]
      : [];
  return (
    <>
      {step && (
        <Travel move={move} route={[step.from, step.to].map(giantCentre)} gait="slide">
          <Giant board={board} cell={step.to} />
        </Travel>
      )}
      {!step && to && (
        <Travel move={move} route={routeOf(move).map(centreOf)} gait={from ? 'hop' : 'land'}>
          <Rider board={{ ...board, moved: [] }} cell={to} />
        </Travel>
      )}
      {flung.map((cell) => (
        <Travel key={cell} move={move} route={[centreOf(cell)]} gait="fly">
          <Rider board={before} cell={cell} />
        </Travel>
      ))}
    </>
  );
}
