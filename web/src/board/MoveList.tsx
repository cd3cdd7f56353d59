import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameModule } from '../games/game';
import { useText } from '../i18n/language';
import { moveRows, type ListedTurn } from './moveRows';
import { sides } from './sides';
import { boardWords } from './words';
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
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const current = box?.querySelector<HTMLElement>('[aria-current]');
    // scrollIntoView would move the page too, and on a phone take the board out of sight.
    box?.scrollTo({ top: current ? current.offsetTop - box.clientHeight / 2 : 0 });
    if (box?.contains(document.activeElement)) current?.focus({ preventScroll: true });
  }, [shown, turns.length]);
  return (
    <div ref={list} class="move-list">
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
