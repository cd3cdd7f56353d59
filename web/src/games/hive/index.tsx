import { useText } from '../../i18n/language';
import type { HiveBoard } from '../../wire';
import { optionNames } from '../common/options/controls';
import type { GameModule } from '../game';
import { Board } from './board/Board';
import { Cover } from './drawing/Cover';
import { TileIcon } from './drawing/Tile';
import type { Arrangement } from './editor/setup';
import { Appearance } from './options/Appearance';
import { RulesetPicker } from './options/RulesetPicker';
import { cellNames } from './position/cellNames';
import { colourOf, PASS, pieceAt } from './position/pieces';
import { expansionsOf } from './position/ruleset';
import { announce } from './words/announce';
import { nameOf } from './words/names';
import { terms } from './words/terms';
import { words } from './words/words';
import './drawing/hive.css';
import './drawing/tile.css';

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

export const hive: GameModule<HiveBoard, Arrangement> = {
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
  cellNames,
  translatePiece: (piece, language) => (/^[wb][QSBGAMLP][123]?$/.test(piece) ? nameOf(piece, language) : piece),
  loadRules: async () => (await import('./rules/Rules')).Rules,
  loadPuzzleThemes: async () => (await import('./words/themes')).themes,
  loadEditor: async () => (await import('./editor/Editor')).editor,
};
