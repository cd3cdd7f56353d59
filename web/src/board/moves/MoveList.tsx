import type { GameModule } from '../../games/game';
import { useText } from '../../i18n/language';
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
}

/** One tab stop, however long the game: the arrow keys of the `Stepper` do the rest. */
export function MoveList({ game, turns, shown, onShow }: Props) {
  const text = useText(boardWords);
  const list = useCurrentInSight([shown, turns.length]);
  return (
    <div ref={list} class="move-box move-list">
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
