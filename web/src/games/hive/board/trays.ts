import type { HiveBoard, Side } from '../../../wire';
import { CELL, type Point } from '../../common/drawing/geometry';
import type { Cell } from '../../view';
import { type Box, middleOf } from '../drawing/camera';
import { colourOf, handCell, type Kind, kindOf, kindsIn } from '../position/pieces';

/** In a box this much wider than high, the hands stand at the sides. */
const WIDE = 1.35;
const TRAY_SHARE = 0.125;
const THINNEST_TRAY = 40;
const THICKEST_TRAY = 76;
/** A tray's thickness and a slot's length, in tile widths. */
const TRAY_TILES = 1.36;
const SLOT_TILES = 1.3;
const TIGHTEST_SLOT_TILES = 1.1;

/** A kind keeps its slot when none of it is left, so that the others never shift. */
export interface Slot {
  kind: Kind;
  /** Names the piece that is placed next. */
  cell: Cell;
  count: number;
  at: Point;
}

export interface Tray {
  side: Side;
  box: Box;
  upright: boolean;
  /** The size of its tiles. */
  scale: number;
  slots: Slot[];
}

function trayOf(board: HiveBoard, side: Side, box: Box, upright: boolean): Tray {
  const kinds = kindsIn(board);
  const [length, thickness] = upright ? [box.height, box.width] : [box.width, box.height];
  const tile = Math.min(thickness / TRAY_TILES, length / kinds.length / TIGHTEST_SLOT_TILES);
  const pitch = Math.min(tile * SLOT_TILES, length / kinds.length);
  const { x, y } = middleOf(box);
  const slots = kinds.map((kind, index) => {
    const pieces = board.hands[side].filter((piece) => kindOf(piece) === kind).sort();
    const along = (index - (kinds.length - 1) / 2) * pitch;
    const at = upright ? { x, y: y + along } : { x: x + along, y };
    return { kind, cell: handCell(pieces[0] ?? colourOf(side) + kind), count: pieces.length, at };
  });
  return { side, box, upright, scale: tile / CELL, slots };
}

/** Shares a drawing among the table and the two hands, the viewer's at the bottom or on the right. */
export function arrange({ width, height }: Box, board: HiveBoard, near: Side): { table: Box; far: Tray; near: Tray } {
  const upright = width > height * WIDE;
  const thickness = Math.min(THICKEST_TRAY, Math.max(THINNEST_TRAY, (upright ? width : height) * TRAY_SHARE));
  const across = upright ? width : height;
  const band = (start: number, size: number): Box =>
    upright ? { x: start, y: 0, width: size, height } : { x: 0, y: start, width, height: size };
  return {
    table: band(thickness, across - 2 * thickness),
    far: trayOf(board, near === 'first' ? 'second' : 'first', band(0, thickness), upright),
    near: trayOf(board, near, band(across - thickness, thickness), upright),
  };
}
