import { useText } from '../../i18n/language';
import type { Language } from '../../i18n/messages';
import { optionNames, OptionSwitches, SettingChoice } from '../common/options/controls';
import { optionsOf } from '../common/options/ruleset';
import type { GameModule, RulesetPickerProps } from '../game';
import { announce } from './words/announce';
import { Board } from './board/Board';
import type { Arrangement } from './editor/setup';
import { pieceSet } from './drawing/appearance';
import { Cover } from './drawing/Cover';
import './drawing/pieces.css';
import './drawing/dao.css';
import { SideIcon } from './drawing/SideIcon';
import { terms } from './words/terms';
import type { DaoBoard } from '../../wire';
import { words } from './words/words';

function RulesetPicker(props: RulesetPickerProps) {
  return <OptionSwitches {...props} options={useText(terms).options} />;
}

function Appearance() {
  const text = useText(terms);
  return <SettingChoice label={text.pieces} labels={text.pieceSets} of={pieceSet} />;
}

/** A long turn may wrap between its actions, but not within one. */
function TurnLabel({ label }: { label: string }) {
  return (
    <span class="dao-label">
      {label.match(/[^,]+,?/g)?.map((action) => (
        <span key={action}>{action}</span>
      ))}
    </span>
  );
}

function describeRuleset(ruleset: string, language: Language): string {
  const { options, zones } = terms[language];
  const layout = Object.entries(zones).flatMap(([zone, name]) =>
    optionsOf(ruleset)
      .filter((option) => option.startsWith(`${zone}=`))
      .map((option) => option.replace(`${zone}=`, `${name} `)),
  );
  return [...optionNames(ruleset, options), ...layout].join(', ');
}

export const dao: GameModule<DaoBoard, Arrangement> = {
  id: 'dao',
  words,
  Board,
  Cover,
  SideIcon,
  RulesetPicker,
  Appearance,
  TurnLabel,
  flips: false,
  describeRuleset,
  announce,
  namePiece: ({ riders }, { kind, cell }, language) =>
    terms[language][kind !== 'held' && riders.includes(cell) ? 'rider' : 'giant'],
  loadRules: async () => (await import('./rules/Rules')).Rules,
  loadEditor: async () => (await import('./editor/Editor')).editor,
};
