import type { ReadonlySignal } from '@preact/signals';
import type { ApiError } from '../../api/http';
import type { ActionRequest, GamePage, MyGames, NewGame, OfferRequest } from '../../api/types';
import type { Side } from '../../api/view';

/** What a player can do to a game. */
export type Command =
  ({ type: 'action' } & ActionRequest) | ({ type: 'offer' } & OfferRequest) | { type: 'resign' } | { type: 'abort' };

/**
 * `connecting` is the first attempt alone, which is not worth showing. A device that is `offline` has no network, so
 * the game goes on without it; when the connection is `lost`, it is the server that does not answer. A game that is
 * `gone` has been deleted.
 */
export type Connection = 'connecting' | 'live' | 'offline' | 'lost' | 'gone';

/** A game that is kept up to date until it is closed. */
export interface LiveGame {
  page: ReadonlySignal<GamePage>;
  connection: ReadonlySignal<Connection>;
  /** Who has the game open, when that is known. */
  present: ReadonlySignal<Record<Side, boolean> | undefined>;
  /** What keeps the game from going on, such as a computer's move that cannot be saved. It is tried again. */
  failure: ReadonlySignal<ApiError | undefined>;
  /** How long the running clock has run since `page` was read, in milliseconds. */
  elapsed(): number;
  /** Settles once `page` shows the result. An action outlasts a loss of the network. */
  send(command: Command): Promise<void>;
  close(): void;
}

/** A player's games. */
export interface GameStore {
  /** Gives the new game's id. */
  create(game: NewGame): Promise<string>;
  read(id: string): Promise<GamePage>;
  /** Follows a game from a page that was just read. */
  follow(page: GamePage): LiveGame;
  /** The game as PGN. */
  record(id: string): Promise<string>;
  /** The unfinished games first, and then the latest first. */
  list(offset: number, limit: number): Promise<MyGames>;
  remove(id: string): Promise<void>;
}
