import type { ComponentChildren, ComponentType } from 'preact';
import type { WordedGame } from '../i18n/gameWords';
import type { Language, Messages } from '../i18n/messages';
import type { Side } from '../wire';
import type { PrintableSet } from './common/sheets/set';
import type { ThemeWords } from './common/themes';
import type { Cell, Mark, PositionState, View } from './view';

/** A board only shows and reports. It fills the box that it is given, and animates from one state to the next. */
export interface BoardProps<B = unknown> {
  state: PositionState<B>;
  /** The side shown nearest to the viewer. */
  orientation: Side;
  /** Reports an action in notation, an illegal try too, so that its rule can be named. Absent when watching. */
  onAction?: (action: string) => void;
  /** This side may choose an action while the other is to act. It goes to `onAction` in its time, if it is legal. */
  premoveFor?: Side;
  marks?: readonly Mark[];
  /** Set for a printed diagram, which is small and never played on. The class `on-paper` round it saves ink. */
  onPaper?: boolean;
}

export interface RulesetPickerProps {
  ruleset: string;
  onChange: (ruleset: string) => void;
}

/** A position being set up, which may well be illegal. */
export interface Setup {
  ruleset: string;
  position: string;
}

/** An editor takes the width that it is given, and the height that it needs. It keeps no position of its own. */
export interface EditorProps<A = unknown> {
  setup: Setup;
  /** The pieces of that setup. */
  arrangement: A;
  onChange: (setup: Setup) => void;
  marks: readonly Mark[];
  /** The page's buttons, to stand beside Clear. */
  buttons: ComponentChildren;
}

export interface PositionEditor<A = unknown> {
  Editor: ComponentType<EditorProps<A>>;
  /** Where the pieces stand, with no judgement of it. Null for a string that the editor would not have written. */
  arrangementOf(setup: Setup): A | null;
  /** The ruleset under which to read a pasted string, where the string itself tells of options. */
  rulesetFor?(setup: Setup): string;
}

/** How a record's comments name cells. A name has no space, comma, bracket or `>`. */
export interface CellNames<B = unknown> {
  write(cell: Cell, board: B): string;
  /** Null when the name fits no cell of this board. */
  read(name: string, board: B): Cell | null;
}

/** All that the common pages need of a game. */
export interface GameModule<B = unknown, A = unknown> extends WordedGame {
  id: string;
  Board: ComponentType<BoardProps<B>>;
  /** A picture of the game, for the home page and the rules. */
  Cover: ComponentType;
  /** A small emblem of a side. */
  SideIcon: ComponentType<{ side: Side }>;
  RulesetPicker: ComponentType<RulesetPickerProps>;
  /** The controls for this game's looks, which it stores itself. */
  Appearance?: ComponentType;
  /** A turn in a move list, from its label. */
  TurnLabel: ComponentType<{ label: string; side: Side }>;
  /** Whether turning the board round means anything. */
  flips: boolean;
  /** Whether the sides play so differently that a fair meeting takes a game with each. */
  unevenSides?: boolean;
  /** The options of a ruleset in words, or nothing for the default. */
  describeRuleset(ruleset: string, language: Language): string;
  /** The latest turn as a sentence for a screen reader. */
  announce(view: View<B>, language: Language): string;
  /** The piece that a mark is on, in words: "black ant 1". */
  namePiece(board: B, mark: Mark, language: Language): string | undefined;
  cellNames: CellNames<B>;
  /** A board, pieces and rules to print, for a game that cannot be bought. */
  loadSet?: () => Promise<PrintableSet>;
  /** A piece as a review's note names it, in words. */
  translatePiece?(piece: string, language: Language): string;
  loadRules(): Promise<ComponentType>;
  loadPuzzleThemes(): Promise<Messages<ThemeWords>>;
  loadEditor(): Promise<PositionEditor<A>>;
}
