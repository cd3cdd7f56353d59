// The wire's types as a board uses them: each game knows the type of its own pieces.
import type * as Wire from '../wire';

/** A cell as its game names it. */
export type Cell = string;

/** A note on the board: on one cell, or as an arrow from it. */
export type Mark = Wire.Input<Wire.Mark>;

/** All that is needed to draw a game and take its next action. `B` is the game's own description of its pieces. */
export interface View<B = unknown> extends Wire.View {
  board: B;
}

/** What a board shows of a position, or of a game. */
export interface PositionState<B = unknown> extends Omit<Wire.PositionReply, 'repeating'> {
  view: View<B>;
}
