import type { Side } from '../../../wire';
import { clamp } from '../../common/drawing/geometry';
import { cellOf, isOnBoard, lettersIn, placementOf, ranksOf, squareOf } from '../../common/drawing/squares';
import type { Setup } from '../../game';
import type { Cell } from '../../view';
import { withZones } from '../options/layout';
import {
  DEFAULT_ZONES,
  footprint,
  giantAt,
  GIANTS,
  movedLike,
  RIDERS,
  SIZE,
  zoneBetween,
  type Zone,
} from '../position/geometry';

export type ZoneName = keyof typeof DEFAULT_ZONES;
export const ZONES: readonly ZoneName[] = ['country', 'capital'];

/** What the editor shows of a position. */
export interface Arrangement extends Record<ZoneName, Zone> {
  giants: Cell[];
  riders: Cell[];
  toAct: Side;
  round: number;
}

const except = (cells: readonly Cell[], cell: Cell | undefined) => cells.filter((other) => other !== cell);

/** A giant at the edge is nudged onto the board; one that would overlap another is not placed. */
function withGiant(arrangement: Arrangement, others: Cell[], cell: Cell): Arrangement {
  const { file, rank } = squareOf(cell);
  const giant = cellOf({ file: clamp(file, 0, SIZE - 2), rank: clamp(rank, 0, SIZE - 2) });
  const fits = others.length < GIANTS && !footprint(giant).some((under) => giantAt(others, under));
  return fits ? { ...arrangement, giants: [...others, giant] } : arrangement;
}

export function toggleGiant(arrangement: Arrangement, cell: Cell): Arrangement {
  const giant = giantAt(arrangement.giants, cell);
  return giant
    ? { ...arrangement, giants: except(arrangement.giants, giant) }
    : withGiant(arrangement, arrangement.giants, cell);
}

export function toggleRider(arrangement: Arrangement, cell: Cell): Arrangement {
  if (arrangement.riders.includes(cell)) return { ...arrangement, riders: except(arrangement.riders, cell) };
  return arrangement.riders.length < RIDERS ? { ...arrangement, riders: [...arrangement.riders, cell] } : arrangement;
}

/** A rider goes before the giant under it. */
export function erase(arrangement: Arrangement, cell: Cell): Arrangement {
  if (arrangement.riders.includes(cell)) return toggleRider(arrangement, cell);
  return { ...arrangement, giants: except(arrangement.giants, giantAt(arrangement.giants, cell)) };
}

export function shift(arrangement: Arrangement, from: Cell, to: Cell | null): Arrangement {
  if (!to) return erase(arrangement, from);
  if (arrangement.riders.includes(from)) {
    return arrangement.riders.includes(to)
      ? arrangement
      : { ...arrangement, riders: [...except(arrangement.riders, from), to] };
  }
  const giant = giantAt(arrangement.giants, from);
  return giant ? withGiant(arrangement, except(arrangement.giants, giant), movedLike(giant, from, to)) : arrangement;
}

export const zoneText = ({ from, to }: Zone) => `${from}-${to}`;

/** Zones that differ from the default stand in the ruleset, and in the position string too so that a copy keeps them. */
export function setupOf(arrangement: Arrangement, ruleset: string): Setup {
  const { giants, riders, toAct, round } = arrangement;
  const letterAt = (cell: Cell) => {
    if (giantAt(giants, cell)) return riders.includes(cell) ? 'R' : 'G';
    return riders.includes(cell) ? 'r' : undefined;
  };
  const changed = ZONES.filter((zone) => zoneText(arrangement[zone]) !== zoneText(DEFAULT_ZONES[zone]));
  const zones = changed.map((zone) => `${zone}=${zoneText(arrangement[zone])}`);
  return {
    ruleset: withZones(ruleset, zones),
    position: [placementOf(SIZE, letterAt), toAct === 'first' ? 'g' : 'r', round, ...zones].join(' '),
  };
}

/** A pasted string that names zones replaces those on the board. One that names none keeps them. */
export const rulesetFor = ({ ruleset, position }: Setup) => (position.includes('=') ? withZones(ruleset, []) : ruleset);

function zoneIn({ ruleset, position }: Setup, zone: ZoneName): Zone | null {
  const [, from, to] = new RegExp(`${zone}=(\\w+)-(\\w+)`).exec(`${position} ${ruleset}`) ?? [];
  if (!from || !to) return DEFAULT_ZONES[zone];
  return isOnBoard(from, SIZE) && isOnBoard(to, SIZE) ? zoneBetween(from, to) : null;
}

/** From the bottom left, each covered cell that no giant explains must name the next one. */
function giantsCovering(covered: readonly Cell[]): Cell[] | null {
  const giants: Cell[] = [];
  for (const cell of ranksOf(SIZE).reverse().flat()) {
    if (!covered.includes(cell) || giantAt(giants, cell)) continue;
    if (!footprint(cell).every((under) => covered.includes(under) && !giantAt(giants, under))) return null;
    giants.push(cell);
  }
  return giants;
}

export function arrangementOf(setup: Setup): Arrangement | null {
  const [, ranks = '', side, round] = /^([\dGRr/]+) ([gr]) (\d{1,6})(?: |$)/.exec(setup.position) ?? [];
  const letters = lettersIn(ranks, SIZE);
  const cellsWith = (wanted: string) =>
    Object.entries(letters ?? {}).flatMap(([cell, letter]) => (wanted.includes(letter) ? [cell] : []));
  const giants = letters && giantsCovering(cellsWith('GR'));
  const [country, capital] = [zoneIn(setup, 'country'), zoneIn(setup, 'capital')];
  if (!giants || !country || !capital) return null;
  return {
    giants,
    riders: cellsWith('Rr'),
    country,
    capital,
    toAct: side === 'g' ? 'first' : 'second',
    round: Number(round),
  };
}
