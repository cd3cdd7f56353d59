import type { Side } from '../wire';
import type { Messages } from './messages';

export interface GameWords {
  name: string;
  /** One sentence for the home page. */
  summary: string;
  sides: Record<Side, string>;
  /** "White to move". */
  toAct: Record<Side, string>;
  /** "White wins". */
  wins: Record<Side, string>;
  /** By the code of an outcome's reason. */
  reasons: Record<string, string>;
  /** By the code of a refused action or position. */
  refusals: Record<string, string>;
}

/** A game, as far as putting things into words needs it. */
export interface WordedGame {
  words: Messages<GameWords>;
}
