import type { HiveBoard, Move, Result } from '../../../wire';
import { Badge } from '../../common/drawing/Badge';
import { line, type Point, routeOf, translate } from '../../common/drawing/geometry';
import { Target } from '../../common/drawing/Target';
import { targetsOf } from '../../common/input/selection';
import type { BoardInput } from '../../common/input/useBoardInput';
import type { Cell } from '../../view';
import { EmptyCells } from '../drawing/Table';
import { faceOf, Tile, TILE_OUTLINE } from '../drawing/Tile';
import { centreOf } from '../position/hex';
import { pieceAt, pieceInHand, queensIn, sideOf, stackAt, type Stacks, SURROUNDED } from '../position/pieces';

export const topFace = (stacks: Stacks, cell: Cell) => faceOf(cell, Math.max(0, stackAt(stacks, cell).length - 1));

const corner = ({ x, y }: Point): Point => ({ x: x + 29, y: y - 22 });
const lowerCorner = ({ x, y }: Point): Point => ({ x: x + 29, y: y + 18 });

function Rim({
  stacks,
  cell,
  look,
}: {
  stacks: Stacks;
  cell: Cell;
  look: 'last' | 'chosen' | 'climb' | 'lost' | 'throwable';
}) {
  return <path class={`hive-${look}`} d={TILE_OUTLINE} transform={translate(topFace(stacks, cell))} />;
}

export function Trail({ cells, look }: { cells: readonly Cell[]; look: 'last' | 'planned' }) {
  const onTable = cells.filter((cell) => !pieceInHand(cell));
  return onTable.length > 1 ? <path class={`hive-trail hive-trail-${look}`} d={line(onTable.map(centreOf))} /> : null;
}

/** Where the last move came from; it lies under the tiles. */
export function LastMove({ move }: { move: Move | undefined }) {
  if (!move?.from || pieceInHand(move.from)) return null;
  return (
    <>
      <EmptyCells cells={[move.from]} look="origin" />
      <Trail cells={routeOf(move)} look="last" />
    </>
  );
}

/** The selection and all that it can do. Throws have their own colour and sign. */
export function Choices({ board: { stacks, carries }, input }: { board: HiveBoard; input: BoardInput }) {
  const { selected, moves, hover } = input;
  const throws = input.active ? carries : [];
  if (selected === null) {
    const throwers = new Set(throws.map(({ thrower }) => thrower));
    return (
      <>
        {[...throwers].map((cell) => (
          <Badge key={cell} glyph="toss" at={corner(centreOf(cell))} />
        ))}
      </>
    );
  }
  const targets = [...targetsOf(moves, selected)];
  const landings = throws.filter(({ from }) => from === selected).map(({ to }) => to);
  const empty = targets.filter((cell) => !pieceAt(stacks, cell));
  const climbs = targets.filter((cell) => pieceAt(stacks, cell));
  const walks = empty.filter((cell) => !landings.includes(cell));
  const throwable = new Set(throws.filter(({ thrower }) => thrower === selected).map(({ from }) => from));
  const planned = moves.find(({ from, to }) => from === selected && to === hover);
  return (
    <>
      <EmptyCells cells={walks} look="target" />
      <EmptyCells cells={landings} look="toss" />
      {planned && <Trail cells={routeOf(planned)} look="planned" />}
      {walks.map((cell) => (
        <Target key={cell} at={centreOf(cell)} />
      ))}
      {[...new Set(landings)].map((cell) => (
        <Badge key={cell} glyph="toss" at={centreOf(cell)} scale={1.15} />
      ))}
      {[...throwable].map((cell) => (
        <Rim key={cell} stacks={stacks} cell={cell} look="throwable" />
      ))}
      {climbs.map((cell) => (
        <Rim key={cell} stacks={stacks} cell={cell} look="climb" />
      ))}
      {!pieceInHand(selected) && <Rim stacks={stacks} cell={selected} look="chosen" />}
      {[...throwable].map((cell) => (
        <Badge key={cell} glyph="toss" at={corner(centreOf(cell))} />
      ))}
      {climbs.map((cell) => (
        <Badge
          key={cell}
          glyph="up"
          at={(throwable.has(cell) ? lowerCorner : corner)(topFace(stacks, cell))}
          scale={0.85}
        />
      ))}
      {planned?.to && empty.includes(planned.to) && !input.drag && (
        <Ghost piece={pieceAt(stacks, selected)} cell={planned.to} />
      )}
    </>
  );
}

/** A tile that is not there yet. */
export function Ghost({ piece, cell }: { piece: string | undefined; cell: Cell }) {
  if (!piece) return null;
  return (
    <g class="hive-ghost" transform={translate(centreOf(cell))}>
      <Tile piece={piece} />
    </g>
  );
}

/** The last piece to move, a frozen piece, and the queens at the end. */
export function StatusBadges({
  board: { stacks, frozen },
  move,
  outcome,
}: {
  board: HiveBoard;
  move: Move | undefined;
  outcome: Result | null;
}) {
  const frozenCell = stacks.find(({ pieces }) => pieces.at(-1) === frozen)?.cell;
  return (
    <>
      {move?.to && <Rim stacks={stacks} cell={move.to} look="last" />}
      {frozenCell && !outcome && <Badge glyph="pause" at={corner(topFace(stacks, frozenCell))} />}
      {outcome &&
        queensIn(stacks).map(({ cell, piece, filled }) => {
          const surrounded = filled === SURROUNDED;
          const glyph = surrounded ? 'cross' : outcome.winner === sideOf(piece) ? 'crown' : null;
          return (
            <g key={piece}>
              {surrounded && <Rim stacks={stacks} cell={cell} look="lost" />}
              {glyph && <Badge glyph={glyph} at={corner(topFace(stacks, cell))} scale={1.2} />}
            </g>
          );
        })}
    </>
  );
}
