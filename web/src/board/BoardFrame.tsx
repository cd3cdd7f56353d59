import type { BoardProps, GameModule } from '../games/game';
import { PointedMove } from './pointing/PointedMove';
import { useAnnouncedTurns } from './useAnnouncedTurns';

/** A game's board, with its turns announced to a screen reader. A move that is pointed at is shown over it. */
export function BoardFrame({ game, ...board }: BoardProps & { game: GameModule }) {
  useAnnouncedTurns(game, board.state);
  return (
    <>
      <PointedMove game={game} orientation={board.orientation} over={board.state.view.position} />
      <game.Board {...board} />
    </>
  );
}
