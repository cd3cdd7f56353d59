import type { Cell, Side } from '../../../api/view';
import { clamp } from '../../common/drawing/geometry';
import { optionsOf, rulesetOf } from '../../common/options/ruleset';
import { cellOf, placementOf, squareOf } from '../../common/drawing/squares';
import { DEFAULT_ZONES, footprint, giantAt, GIANTS, movedLike, RIDERS, SIZE } from '../position/geometry';
import type { Zone } from '../position/view';

export type ZoneName = keyof typeof DEFAULT_ZONES;
export const ZONES: readonly ZoneName[] = ['country', 'capital'];

/** A position being set up. */
export interface Draft extends Record<ZoneName, Zone> {
  /** Its zones are those of the draft, whatever it says. */
  ruleset: string;
  giants: Cell[];
  riders: Cell[];
  toAct: Side;
  round: number;
}

const except = (cells: readonly Cell[], cell: Cell | undefined) => cells.filter((other) => other !== cell);

/** A giant at the edge is nudged onto the board; one that would overlap another is not placed. */
function withGiant(draft: Draft, others: Cell[], cell: Cell): Draft {
  const { file, rank } = squareOf(cell);
  const giant = cellOf({ file: clamp(file, 0, SIZE - 2), rank: clamp(rank, 0, SIZE - 2) });
  const fits = others.length < GIANTS && !footprint(giant).some((under) => giantAt(others, under));
  return fits ? { ...draft, giants: [...others, giant] } : draft;
}

export function toggleGiant(draft: Draft, cell: Cell): Draft {
  const giant = giantAt(draft.giants, cell);
  return giant ? { ...draft, giants: except(draft.giants, giant) } : withGiant(draft, draft.giants, cell);
}

export function toggleRider(draft: Draft, cell: Cell): Draft {
  if (draft.riders.includes(cell)) return { ...draft, riders: except(draft.riders, cell) };
  return draft.riders.length < RIDERS ? { ...draft, riders: [...draft.riders, cell] } : draft;
}

/** A rider goes before the giant under it. */
export function erase(draft: Draft, cell: Cell): Draft {
  if (draft.riders.includes(cell)) return toggleRider(draft, cell);
  return { ...draft, giants: except(draft.giants, giantAt(draft.giants, cell)) };
}

export function shift(draft: Draft, from: Cell, to: Cell | null): Draft {
  if (!to) return erase(draft, from);
  if (draft.riders.includes(from)) {
    return draft.riders.includes(to) ? draft : { ...draft, riders: [...except(draft.riders, from), to] };
  }
  const giant = giantAt(draft.giants, from);
  return giant ? withGiant(draft, except(draft.giants, giant), movedLike(giant, from, to)) : draft;
}

export function positionOf({ giants, riders, toAct, round }: Draft): string {
  const letterAt = (cell: Cell) => {
    if (giantAt(giants, cell)) return riders.includes(cell) ? 'R' : 'G';
    return riders.includes(cell) ? 'r' : undefined;
  };
  return `${placementOf(SIZE, letterAt)} ${toAct === 'first' ? 'g' : 'r'} ${round}`;
}

export const zoneText = ({ from, to }: Zone) => `${from}-${to}`;

export function rulesetWithZones(draft: Draft): string {
  const changed = ZONES.filter((zone) => zoneText(draft[zone]) !== zoneText(DEFAULT_ZONES[zone]));
  const switches = optionsOf(draft.ruleset).filter((option) => !option.includes('='));
  return rulesetOf('dao', [...switches, ...changed.map((zone) => `${zone}=${zoneText(draft[zone])}`)]);
}
