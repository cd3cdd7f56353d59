// The wire's types as a board uses them: each game knows the type of its own pieces.
import type * as Wire from '../wire';

/** A cell as its game names it. */
export type Cell = string;

/** The colours that a person draws in. */
export const PENS = ['green', 'red', 'yellow', 'blue'] as const;
export type Pen = (typeof PENS)[number];

/** A note on the board: on one cell, or as an arrow from it. The kind of one that a person drew is its pen. */
export interface Mark extends Omit<Wire.Input<Wire.Mark>, 'kind'> {
  kind: Wire.Mark['kind'] | Pen;
}

export const isDrawn = ({ kind }: Mark): boolean => PENS.some((pen) => pen === kind);

/** All that is needed to draw a game and take its next action. `B` is the game's own description of its pieces. */
export interface View<B = unknown> extends Wire.View {
  board: B;
}

/** What a board shows of a position, or of a game. */
export interface PositionState<B = unknown> extends Omit<Wire.PositionReply, 'repeating'> {
  view: View<B>;
}
