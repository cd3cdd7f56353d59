export type Side = 'first' | 'second';

/** A cell as its game names it. */
export type Cell = string;

export interface Outcome {
  winner: Side | null;
  reason: string;
}

/** An action as a board shows it. */
export interface Move {
  action: string;
  from: Cell | null;
  to: Cell | null;
  /** The cells between the two, joined by spaces. */
  via: string;
}

/** All that is needed to draw a game and take its next action. `B` is the game's own description of its pieces. */
export interface View<B = unknown> {
  position: string;
  turnStart: boolean;
  board: B;
  /** The legal actions; none after the end. */
  moves: Move[];
  /** The actions of the latest turn, finished or not. */
  lastTurn: Move[];
  /** That turn as a move list spells it. */
  lastLabel: string | null;
}

/** A position, as `POST /api/positions` gives it. A game has these fields too. */
export interface PositionState<B = unknown> {
  /** In its canonical spelling, with any options that the position string added. */
  ruleset: string;
  toAct: Side | null;
  legal: string[];
  outcome: Outcome | null;
  view: View<B>;
}

/** A note on the board: on one cell, or as an arrow from it. */
export interface Mark {
  /** `best` and `good` are an engine's first and other choices; `fault` shows a broken rule; `focus` says "look here". */
  kind: 'threat' | 'pinned' | 'held' | 'best' | 'good' | 'mistake' | 'fault' | 'focus';
  cell: Cell;
  to?: Cell | null;
}
