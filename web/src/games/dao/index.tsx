import type { Language } from '../../i18n/messages';
import type { DaoBoard } from '../../wire';
import { squareNames } from '../common/drawing/squares';
import { optionNames } from '../common/options/controls';
import { optionsOf } from '../common/options/ruleset';
import type { GameModule } from '../game';
import { Board } from './board/Board';
import { Cover } from './drawing/Cover';
import { SideIcon } from './drawing/SideIcon';
import type { Arrangement } from './editor/setup';
import { Appearance } from './options/Appearance';
import { isBalanced } from './options/layout';
import { RulesetPicker } from './options/RulesetPicker';
import { SIZE } from './position/geometry';
import { announce } from './words/announce';
import { terms } from './words/terms';
import { words } from './words/words';
import './drawing/pieces.css';
import './drawing/dao.css';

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
  const { balanced, options, zones } = terms[language];
  const layout = Object.entries(zones).flatMap(([zone, name]) =>
    optionsOf(ruleset)
      .filter((option) => option.startsWith(`${zone}=`))
      .map((option) => option.replace(`${zone}=`, `${name} `)),
  );
  return [...optionNames(ruleset, options), ...(isBalanced(ruleset) ? [balanced.name] : layout)].join(', ');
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
  unevenSides: true,
  describeRuleset,
  announce,
  namePiece: ({ riders }, { kind, cell }, language) =>
    terms[language][kind !== 'held' && riders.includes(cell) ? 'rider' : 'giant'],
  cellNames: squareNames(SIZE),
  loadSet: async () => (await import('./sheets/set')).set,
  loadRules: async () => (await import('./rules/Rules')).Rules,
  loadPuzzleThemes: async () => (await import('./words/themes')).themes,
  loadEditor: async () => (await import('./editor/Editor')).editor,
};
