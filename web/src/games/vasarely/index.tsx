import type { Side, VasarelyBoard } from '../../wire';
import { useText } from '../../i18n/language';
import { optionNames, OptionSwitches, SettingChoice } from '../common/options/controls';
import { PieceIcon } from '../common/drawing/PieceIcon';
import type { GameModule, RulesetPickerProps } from '../game';
import { announce } from './words/announce';
import { Board } from './board/Board';
import type { Arrangement } from './editor/setup';
import { Cover } from './drawing/Cover';
import { fieldStyle, labelStyle, pieceStyle } from './drawing/appearance';
import { Piece } from './drawing/Piece';
import { kindOf, letterOf, sideOf } from './position/pieces';
import { terms } from './words/terms';
import { TurnLabel } from './drawing/TurnLabel';
import './drawing/vasarely.css';
import { words } from './words/words';

function SideIcon({ side }: { side: Side }) {
  return (
    <PieceIcon radius={50}>
      <Piece letter={letterOf('K', side)} />
    </PieceIcon>
  );
}

function RulesetPicker(props: RulesetPickerProps) {
  return <OptionSwitches {...props} options={useText(terms).options} />;
}

function Appearance() {
  const text = useText(terms);
  return (
    <>
      <SettingChoice label={text.field} labels={text.fields} of={fieldStyle} />
      <SettingChoice label={text.pieces} labels={text.pieceStyles} of={pieceStyle} />
      {pieceStyle.get() === 'shapes' && <p class="muted small">{text.shades}</p>}
      <SettingChoice label={text.labels} labels={text.labelStyles} of={labelStyle} />
    </>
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
  loadRules: async () => (await import('./rules/Rules')).Rules,
  loadEditor: async () => (await import('./editor/Editor')).editor,
};
