import type { Side, VasarelyBoard } from '../../wire';
import { PieceIcon } from '../common/drawing/PieceIcon';
import { squareNames } from '../common/drawing/squares';
import { optionNames } from '../common/options/controls';
import type { GameModule } from '../game';
import { Board } from './board/Board';
import { Cover } from './drawing/Cover';
import { Piece } from './drawing/Piece';
import { TurnLabel } from './drawing/TurnLabel';
import type { Arrangement } from './editor/setup';
import { Appearance } from './options/Appearance';
import { RulesetPicker } from './options/RulesetPicker';
import { kindOf, letterOf, sideOf, SIZE } from './position/pieces';
import { announce } from './words/announce';
import { terms } from './words/terms';
import { words } from './words/words';
import './drawing/vasarely.css';

function SideIcon({ side }: { side: Side }) {
  return (
    <PieceIcon radius={50}>
      <Piece letter={letterOf('K', side)} />
    </PieceIcon>
  );
}

export const vasarely: GameModule<VasarelyBoard, Arrangement> = {
  id: 'vasarely',
  words,
  Board,
  Cover,
  SideIcon,
  RulesetPicker,
  Appearance,
  TurnLabel,
  flips: true,
  describeRuleset: (ruleset, language) => optionNames(ruleset, terms[language].options).join(', '),
  announce,
  namePiece({ pieces }, { cell }, language) {
    const letter = pieces[cell];
    return letter && terms[language].piece(kindOf(letter), sideOf(letter));
  },
  cellNames: squareNames(SIZE),
  loadSet: async () => (await import('./sheets/set')).set,
  translatePiece(piece, language) {
    const letter = Object.entries(terms.en.kinds).find(([, name]) => name === piece)?.[0];
    return letter ? terms[language].kinds[kindOf(letter)] : piece;
  },
  loadRules: async () => (await import('./rules/Rules')).Rules,
  loadPuzzleThemes: async () => (await import('./words/themes')).themes,
  loadEditor: async () => (await import('./editor/Editor')).editor,
};
