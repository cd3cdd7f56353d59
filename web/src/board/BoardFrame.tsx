import type { BoardProps, GameModule } from '../games/game';
import { useAnnouncedTurns } from './useAnnouncedTurns';

/** A game's board, with its turns announced to a screen reader. */
export function BoardFrame({ game, ...board }: BoardProps & { game: GameModule }) {
  useAnnouncedTurns(game, board.state);
  return <game.Board {...board} />;
}
