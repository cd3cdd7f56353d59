import { useText } from '../../i18n/language';
import { optionNames, SettingChoice } from '../common/controls';
import type { GameModule } from '../game';
import { announce } from './announce';
import { Board } from './Board';
import { Cover } from './Cover';
import './hive.css';
import { tileSet } from './looks';
import { colourOf, PASS, pieceAt } from './pieces';
import { expansionsOf } from './ruleset';
import { RulesetPicker } from './RulesetPicker';
import { nameOf } from './spots';
import { terms } from './terms';
import { TileIcon } from './Tile';
import './tile.css';
import type { HiveBoard } from './view';
import { words } from './words';

function Appearance() {
  const text = useText(terms);
  return <SettingChoice label={text.tiles} labels={text.tileSets} of={tileSet} />;
}

function TurnLabel({ label }: { label: string }) {
  const text = useText(terms);
  if (label === PASS) return <span>{text.passLabel}</span>;
  return (
    <span class="hive-label">
      <TileIcon piece={label.slice(0, 2)} />
      {label}
    </span>
  );
}

export const hive: GameModule<HiveBoard> = {
  id: 'hive',
  words,
  Board,
  Cover,
  SideIcon: ({ side }) => <TileIcon piece={`${colourOf(side)}Q`} />,
  RulesetPicker,
  Appearance,
  TurnLabel,
  flips: false,
  describeRuleset(ruleset, language) {
    const { kinds, options } = terms[language];
    return [...expansionsOf(ruleset).map((kind) => kinds[kind]), ...optionNames(ruleset, options)].join(', ');
  },
  announce,
  namePiece({ stacks }, { cell }, language) {
    const piece = pieceAt(stacks, cell);
    return piece ? nameOf(piece, language) : undefined;
  },
  loadRules: async () => (await import('./Rules')).Rules,
  loadEditor: async () => (await import('./Editor')).Editor,
};
