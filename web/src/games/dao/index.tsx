import { useText } from '../../i18n/language';
import type { Language } from '../../i18n/messages';
import { optionNames, OptionSwitches } from '../common/controls';
import { optionsOf } from '../common/ruleset';
import type { GameModule, RulesetPickerProps } from '../game';
import { announce } from './announce';
import { Board } from './Board';
import { Cover } from './Cover';
import './creatures.css';
import './dao.css';
import { SideIcon } from './SideIcon';
import { terms } from './terms';
import type { DaoBoard } from './view';
import { words } from './words';

function RulesetPicker(props: RulesetPickerProps) {
  return <OptionSwitches {...props} options={useText(terms).options} />;
}

/** A long turn may wrap between its actions, but not within one. */
function TurnLabel({ label }: { label: string }) {
  return (
    <span class="dao-label">
      {label.split(/(?<=,)/).map((action) => (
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

export const dao: GameModule<DaoBoard> = {
  id: 'dao',
  words,
  Board,
  Cover,
  SideIcon,
  RulesetPicker,
  TurnLabel,
  flips: false,
  describeRuleset,
  announce,
  namePiece: ({ riders }, { kind, cell }, language) =>
    terms[language][kind !== 'held' && riders.includes(cell) ? 'rider' : 'giant'],
  loadRules: async () => (await import('./Rules')).Rules,
  loadEditor: async () => (await import('./Editor')).Editor,
};
