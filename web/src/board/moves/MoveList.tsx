import type { LineQuery } from '../../api/positions';
import type { GameModule } from '../../games/game';
import { useText } from '../../i18n/language';
import { pointAt, stopPointing, turnUnder } from '../pointing/pointed';
import { sides } from '../sides';
import { boardWords } from '../words';
import { moveRows, type ListedTurn } from './moveRows';
import { useCurrentInSight } from './useCurrentInSight';
import './move-box.css';
import './move-list.css';

interface Props {
  game: GameModule;
  turns: readonly ListedTurn[];
  /** How many turns have been played in the position that is shown. */
  shown: number;
  onShow: (count: number) => void;
  /** The line of play that ends with this turn, for showing the turn that is pointed at. */
  lineTo: (count: number) => LineQuery;
}

/** One tab stop, however long the game: the arrow keys of the `Stepper` do the rest. */
export function MoveList({ game, turns, shown, onShow, lineTo }: Props) {
  const text = useText(boardWords);
  const list = useCurrentInSight([shown, turns.length]);

  function onPointerMove(event: PointerEvent) {
    const count = turnUnder(event);
    pointAt(event, count === null || count === shown ? null : lineTo(count));
  }

  return (
    <div
      ref={list}
      class="move-box move-list"
      data-game={game.id}
      onPointerMove={onPointerMove}
      onPointerLeave={stopPointing}
    >
      {turns.length === 0 && <p class="muted">{text.noMoves}</p>}
      <ol class="plain-list" aria-label={text.moves}>
        {moveRows(turns).map((row, index) => (
          <li key={index}>
            <span class="move-number">{index + 1}</span>
            {sides.map((side) => {
              const entry = row[side];
              if (!entry) return <span key={side} />;
              return (
                <button
                  key={side}
                  type="button"
                  data-turn={entry.count}
                  aria-current={entry.count === shown ? 'step' : undefined}
                  tabIndex={entry.count === Math.max(shown, 1) ? 0 : -1}
                  onClick={() => onShow(entry.count)}
                >
                  <game.TurnLabel label={entry.turn.label} side={side} />
                </button>
              );
            })}
          </li>
        ))}
      </ol>
    </div>
  );
}
