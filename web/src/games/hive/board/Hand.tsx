import { useText } from '../../../i18n/language';
import { translate } from '../../common/drawing/geometry';
import { CellGrid } from '../../common/input/CellGrid';
import { sourcesOf } from '../../common/input/selection';
import type { BoardInput } from '../../common/input/useBoardInput';
import { Tile, TILE_OUTLINE } from '../drawing/Tile';
import { hexagon } from '../position/hex';
import { colourOf } from '../position/pieces';
import { terms } from '../words/terms';
import type { Slot, Tray } from './trays';

/** A slot answers to more than its tile, since it is small on a phone. */
const REACH = 64;

function SlotPicture({
  slot: { kind, cell, count },
  tray,
  input,
  dimmed,
}: HandProps & { slot: Slot; dimmed: boolean }) {
  if (count === 0) return <path class="hive-vacant" d={hexagon(46)} />;
  return (
    <g class={dimmed || (cell === input.lifted && count === 1) ? 'hive-idle' : undefined} transform="translate(0 -4)">
      <Tile piece={colourOf(tray.side) + kind} />
      {cell === input.selected && <path class="hive-chosen" d={TILE_OUTLINE} />}
      {count > 1 && (
        <g class="hive-count" transform="translate(38 40)" aria-hidden="true">
          <circle r="21" />
          <text>{count}</text>
        </g>
      )}
    </g>
  );
}

interface HandProps {
  tray: Tray;
  input: BoardInput;
}

export function Hand({ tray, input, acts, onPick }: HandProps & { acts: boolean; onPick: (cell: string) => void }) {
  const text = useText(terms);
  const { side, box, scale, slots, upright } = tray;
  const sources = sourcesOf(input.moves);
  const cells = slots
    .filter(({ count }) => count > 0)
    .map(({ kind, cell, count, at }, index) => ({
      cell,
      at,
      row: upright ? index : 0,
      column: upright ? 0 : index,
      outline: hexagon(REACH * scale),
      label: `${text.piece(kind, side)}, ${text.inHand(count)}`,
    }));
  return (
    <g>
      <rect class="hive-tray" data-acts={acts || undefined} {...box} />
      {slots.map((slot) => (
        <g key={slot.kind} transform={`${translate(slot.at)} scale(${scale})`}>
          <SlotPicture slot={slot} tray={tray} input={input} dimmed={acts && input.active && !sources.has(slot.cell)} />
        </g>
      ))}
      <CellGrid label={text.hands[side]} cells={cells} selected={input.selected} sources={sources} onPress={onPick} />
    </g>
  );
}
