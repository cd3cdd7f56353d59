import { useEffect, useState } from 'preact/hooks';
import { fetchPosition, queryKey, type LineQuery } from '../../api/positions';
import type { GameModule } from '../../games/game';
import type { Mark, PositionState } from '../../games/view';
import type { Side } from '../../wire';
import { marksOfMoves } from '../marks';
import { pointed, stopPointing } from './pointed';
import './pointing.css';

/** A mouse that only crosses a list changes nothing. */
const REST_MILLIS = 150;

interface Preview {
  key: string;
  before: PositionState;
  marks: Mark[];
  label: string;
}

async function previewOf(line: LineQuery): Promise<Preview> {
  const { actions = [] } = line;
  const [before, after] = await Promise.all([
    fetchPosition({ ...line, actions: actions.slice(0, -1) }),
    fetchPosition(line),
  ]);
  // What is pointed at may be only the end of a turn.
  const moves = after.view.lastTurn.slice(-(actions.at(-1) ?? '').split(',').length);
  // The turn before would be taken for this one.
  const state = { ...before, view: { ...before.view, lastTurn: [] } };
  return { key: queryKey(line), before: state, marks: marksOfMoves(moves, 'focus'), label: after.view.lastLabel ?? '' };
}

interface Props {
  game: GameModule;
  orientation: Side;
  /** The position on the board underneath. When that changes, it is what the user wants to see. */
  over: string;
}

/** The move that is pointed at, as arrows on a second board. The first keeps its selection, view and premove. */
export function PointedMove({ game, orientation, over }: Props) {
  const line = pointed.value;
  const [preview, setPreview] = useState<Preview | null>(null);
  useEffect(() => stopPointing, [over]);
  useEffect(() => {
    if (!line) return setPreview(null);
    let wanted = true;
    const show = (next: Preview | null) => wanted && setPreview(next);
    // Choosing the move reports whatever went wrong.
    const timer = setTimeout(() => void previewOf(line).then(show, () => show(null)), REST_MILLIS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [line]);
  if (!line || !preview) return null;
  const { key, before, marks, label } = preview;
  return (
    <div class="pointed-move" inert>
      <game.Board key={key} state={before} orientation={orientation} marks={marks} />
      <p class="pointed-label">
        <game.TurnLabel label={label} side={before.toAct ?? 'first'} />
      </p>
    </div>
  );
}
