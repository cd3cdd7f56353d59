// What the server takes and sends. docs/openapi.yaml promises the /api/ routes; /internal/ ones serve this client alone.
// A request with a body needs `Content-Type: application/json`. Times are milliseconds since 1970, by the server.
import type { Cell, Mark, Move, Outcome, PositionState, Side } from './view';

/**
 * Sent with every request: 22 to 128 characters of `A-Za-z0-9_-`, which the browser makes with
 * `crypto.getRandomValues`. The key owns the games that it creates or joins and acts for their seats without a token.
 */
export const PLAYER_HEADER = 'Igroteka-Player';

export type Opponent = 'computer' | 'friend' | 'self';

/** From 1 to 10,800 seconds, and from 0 to 180. */
export interface TimeControl {
  initialSeconds: number;
  incrementSeconds: number;
}

/** The body of `POST /api/games`. */
export interface NewGame {
  ruleset: string;
  opponent: Opponent;
  level?: number;
  side?: Side | 'random';
  position?: string;
  name?: string;
  clock?: TimeControl;
  /** Lists a friend game among the open challenges, where anyone may join it without the invite. */
  open?: boolean;
}

/** The reply to `POST /api/games`. */
export interface CreatedGame {
  id: string;
  token: string;
  side: Side;
  invite?: string;
}

/** The body of `POST /api/games/{id}/join`. A retry with the same player key is safe. */
export interface Join {
  invite?: string;
  name?: string;
}

/** The reply to `POST /api/games/{id}/join`. */
export interface Joined {
  token: string;
  side: Side;
}

export interface Player {
  name: string | null;
  /** Set for the computer alone. */
  level: number | null;
}

/** Null is the seat that awaits a friend. */
export type Players = Record<Side, Player | null>;

/** The clocks start when the first turn ends. */
export interface Clock extends TimeControl {
  /** What each side had left at `now`. */
  millis: Record<Side, number>;
  running: Side | null;
  now: number;
}

export type OfferKind = 'draw' | 'take-back' | 'rematch';

/** The body of `POST /api/positions`. Each of `actions` is one action or a whole turn. */
export interface PositionQuery {
  ruleset: string;
  position?: string;
  actions?: string[];
}

/** The reply to `POST /api/positions`. Given a game's start and all its actions, it knows of repetition. */
export interface PositionReply<B = unknown> extends PositionState<B> {
  /** The legal actions that would draw by repetition. */
  repeating: string[];
}

/** A game as it stands, without its history. */
export interface GameState<B = unknown> extends PositionReply<B> {
  id: string;
  /** The number of events so far. */
  version: number;
  /** The number of actions so far, and so the `index` of the next. */
  index: number;
  opponent: Opponent;
  status: 'waiting' | 'playing' | 'over';
  createdAt: number;
  /** The position string that the game was created with, or null for the ruleset's own start. */
  start: string | null;
  players: Players;
  clock: Clock | null;
  /** The one offer that awaits an answer. */
  offer: { kind: OfferKind; by: Side } | null;
  /** The id of the game that followed this one. The same keys and tokens hold its seats. */
  rematch: string | null;
}

/** The reply to `GET /api/games/{id}` and to `POST /api/games/{id}/` `actions`, `resign`, `abort` and `offers`. */
export interface Game<B = unknown> extends GameState<B> {
  actions: string[];
}

/** The reply to the same routes with `?since=VERSION`. */
export interface GameUpdate<B = unknown> extends GameState<B> {
  events: GameEvent[];
}

/** One entry of a game's log. An end by the rules is part of the action that caused it, and has no `end` event. */
export type GameEvent = { version: number; at: number } & (
  | { type: 'join'; side: Side; name: string | null }
  /** `action` is one action, or several of one turn joined by commas; `index` counts the actions before it. */
  | { type: 'action'; side: Side; index: number; action: string }
  /** `index` is the number of actions that remain, which always ends a turn. */
  | { type: 'take-back'; index: number }
  | { type: 'offer'; side: Side; kind: OfferKind }
  /** The offer was declined, or withdrawn if `side` made it. */
  | { type: 'decline'; side: Side; kind: OfferKind }
  | { type: 'end'; outcome: Outcome }
  | { type: 'rematch'; rematch: string }
);

/** The body of `POST /api/games/{id}/actions`. `resign` and `abort` take none; abort works until the first action. */
export interface ActionRequest {
  index: number;
  action: string;
  version?: number;
}

/**
 * The body of `POST /api/games/{id}/offers`. `decline` also withdraws one's own offer. Where there is no friend to
 * ask, `make` takes effect at once: that is how to take back or play again against the computer, which takes no draw.
 * A take-back returns to the start of the asker's last turn. Without a friend it also reopens a game ended by the rules.
 */
export interface OfferRequest {
  kind: OfferKind;
  step: 'make' | 'accept' | 'decline';
  version?: number;
}

export interface TurnSummary {
  side: Side;
  label: string;
  /** How many actions it has. */
  actions: number;
}

/** The reply to `GET /internal/games/{id}`: all that the game's page needs. It never takes a seat. */
export interface GamePage<B = unknown> extends Game<B> {
  turns: TurnSummary[];
  /** The seats that the caller holds: none for a spectator, and both in a `self` game. */
  mine: Side[];
  /** For the creator, while the game waits. */
  invite: string | null;
  /** Whether anyone may join without the invite. */
  open: boolean;
}

/** The reply to `POST /internal/games/{id}/invitation` with a {@link Join}. It does not take the seat. */
export interface Invitation {
  /** `mine` when the caller already has a seat. A wrong invite is the problem `wrong-invite`. */
  status: 'open' | 'taken' | 'cancelled' | 'mine';
  ruleset: string;
  /** The side that the invited player gets. */
  side: Side;
  host: string | null;
  clock: TimeControl | null;
}

/** The reply to `POST /internal/games/{id}/hint`, with an optional body `{draft: string[]}` of a turn begun. */
export interface Hint {
  version: number;
  /** The rest of the best turn. */
  moves: Move[];
  label: string;
}

/** The reply to `POST /internal/games/{id}/aids`, with the same optional body. */
export interface Aids {
  version: number;
  marks: Mark[];
}

export interface GameSummary {
  id: string;
  ruleset: string;
  opponent: Opponent;
  status: GameState['status'];
  players: Players;
  mine: Side[];
  toAct: Side | null;
  myTurn: boolean;
  outcome: Outcome | null;
  /** The number of actions so far. */
  index: number;
  clock: TimeControl | null;
  updatedAt: number;
}

/**
 * The reply to `GET /internal/games?offset=0&limit=20`: my games, the unfinished first and then the latest first.
 * `DELETE /internal/games/{id}` answers 204, or `game-live` while a friend is still playing it.
 */
export interface MyGames {
  games: GameSummary[];
  /** The offset of the next page, if there is one. */
  next: number | null;
}

export interface Challenge {
  id: string;
  ruleset: string;
  /** The side that whoever joins gets. */
  side: Side;
  host: string | null;
  clock: TimeControl | null;
  createdAt: number;
  mine: boolean;
}

/** The reply to `GET /internal/challenges`: open games under an hour old or whose host is present, the latest first. */
export interface Challenges {
  challenges: Challenge[];
}

/** The reply to `GET /internal/server`. */
export interface ServerInfo {
  /** Where others reach this server, without a final slash, or null if it listens to this machine alone. */
  publicUrl: string | null;
  games: string[];
}

/**
 * To the WebSocket `/api/games/{id}/events`. `hello` marks the key's seats as present and asks for `presence`
 * messages, so spectators send it too. A browser cannot see protocol pings, so it sends `ping` to find a dead line.
 */
export type ClientMessage = { type: 'hello'; player?: string; token?: string } | { type: 'ping' };

/**
 * From that WebSocket: first `game`, then every event in order, each with the game as that event left it. The close
 * code 4404 means that the game is gone, and 4429 too many sockets or messages; after any other, connect again.
 */
export type ServerMessage<B = unknown> =
  | ({ type: 'game' } & (Game<B> | GameUpdate<B>))
  | (GameEvent & { game: GameState<B> })
  | { type: 'presence'; version: number; present: Record<Side, boolean> }
  | { type: 'pong'; version: number };

/** Any error, as `application/problem+json`. */
export interface Problem {
  status: number;
  title: string;
  /** One line of English. */
  detail: string;
  code: string;
  /** The cells that show the fault on the board. */
  cells: Cell[];
}
