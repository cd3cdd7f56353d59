import type { ComponentChildren, ComponentType } from 'preact';
import type { Messages } from '../../../i18n/messages';

/** Square counters of one size, to be cut out. Lengths are in a drawing's units, where a cell is 100. */
export interface Counters {
  title: Messages<string>;
  size: number;
  /** The paper's colour, and what is drawn on it round the origin. */
  faces: { paper: string; face: ComponentChildren }[];
}

/** The rules, cut down to one page. `F` names a game's pictures. */
export interface RuleSheetText<F extends string = string> {
  lead: string;
  setup: string;
  rules: { title: string; text: string; figure?: F }[];
}

/** All that it takes to play a game on a table. */
export interface PrintableSet {
  /** The controls for the looks that paper can have. */
  Options?: ComponentType;
  /** The empty board. It fills a square that has its top left corner at `x`, `y`. */
  Board: ComponentType;
  square: { x: number; y: number; size: number };
  /** The line between two files along which a board on two sheets is joined. */
  seam: number;
  counters: Counters[];
  text: Messages<RuleSheetText>;
  /** The pictures that the text names, and `start`. */
  figures: Record<string, ComponentChildren>;
}
