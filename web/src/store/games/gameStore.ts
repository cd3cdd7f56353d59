import type { GamePage, MyGames, NewGame } from '../../api/types';

/** A player's games. */
export interface GameStore {
  /** Gives the new game's id. */
  create(game: NewGame): Promise<string>;
  read(id: string): Promise<GamePage>;
  /** The game as PGN. */
  record(id: string): Promise<string>;
  /** The unfinished games first, and then the latest first. */
  list(offset: number, limit: number): Promise<MyGames>;
  remove(id: string): Promise<void>;
}
