import type { GameModule } from '../../games/game';
import type { LabelledTurn } from '../../wire';
import './cards.css';

interface Props {
  game: GameModule;
  turn: LabelledTurn;
  kind: 'mistake' | 'threat' | 'best';
}

/** A turn in a sentence, with the colour of its arrow on the board. */
export function TurnChip({ game, turn, kind }: Props) {
  return (
    <span class="turn-chip" data-kind={kind}>
      <game.TurnLabel label={turn.label} side={turn.side} />
    </span>
  );
}
