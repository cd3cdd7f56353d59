import type { ReadonlySignal } from '@preact/signals';
import type {
  Arrival,
  GameCommand,
  GameLink,
  GameList,
  GamePage,
  GameState,
  IndexedGamePage,
  Input,
  NewGame,
  Side,
} from '../../wire';
import type { Refusal } from '../../wire/refusal';

/** A game as it stands, with its history and the viewer's seats. */
export type FullGame = GameState & Omit<GamePage, 'game'>;

export const toFullGame = ({ game, ...rest }: GamePage): FullGame => ({ ...game, ...rest });

/** What a player can do to a game. */
export type Command = Input<Exclude<GameCommand, { type: 'computer-action' }>>;

/**
 * `connecting` is the first attempt alone, which is not worth showing. A device that is `offline` has no network, so
 * the game goes on without it; when the connection is `lost`, it is the server that does not answer. A game that is
 * `gone` has been deleted.
 */
export type Connection = 'connecting' | 'live' | 'offline' | 'lost' | 'gone';

/** A game that is kept up to date until it is closed. */
export interface LiveGame {
  page: ReadonlySignal<FullGame>;
  connection: ReadonlySignal<Connection>;
  /** Who has the game open, when that is known. */
  present: ReadonlySignal<Record<Side, boolean> | undefined>;
  /** What keeps the game from going on, such as a computer's move that cannot be saved. It is tried again. */
  failure: ReadonlySignal<Refusal | undefined>;
  /** Where there is chat, this goes up whenever it may have changed. */
  chatChanges?: ReadonlySignal<number>;
  /** How long the running clock has run since `page` was read, in milliseconds. */
  elapsed(): number;
  /** Settles once `page` shows the result. An action outlasts a loss of the network. */
  send(command: Command): Promise<void>;
  close(): void;
}

/** Play by link. `name` is the one that this player goes by. */
export interface GameLinks {
  make(id: string, name?: string): Promise<GameLink>;
  /** Checks a link against the copy of its game that is kept here, and saves what it adds. */
  open(link: GameLink, name?: string): Promise<{ game: FullGame; arrival: Arrival }>;
}

/** A player's games. */
export interface GameStore {
  /** Gives the new game's id. */
  create(game: Input<NewGame>): Promise<string>;
  read(id: string): Promise<FullGame>;
  /** Follows a game from a page that was just read. */
  follow(page: FullGame): LiveGame;
  /** The game as PGN. */
  record(id: string): Promise<string>;
  /** The unfinished games first, and then the latest first. */
  list(offset: number, limit: number): Promise<GameList>;
  /** The games of one kind that have a result, for the explorer. It looks among the first `most` of `list`. */
  indexed(game: string, most: number): Promise<IndexedGamePage>;
  remove(id: string): Promise<void>;
  /** Present where friends play by link, because nothing can host them both. */
  links?: GameLinks;
}
