import type { BoardProps } from '../game';
import type { GameModule } from '../game';

function Board({ state, onAction }: BoardProps) {
  return (
    <div>
      <p>{state.view.position}</p>
      {state.view.moves.map(({ action }) => (
        <button key={action} data-action={action} onClick={() => onAction?.(action)}>
          {action}
        </button>
      ))}
    </div>
  );
}

const Blank = () => null;

/** A board that lists the legal actions as text. */
export const plain: Omit<GameModule, 'id' | 'words' | 'flips'> = {
  Board,
  Cover: Blank,
  SideIcon: Blank,
  RulesetPicker: Blank,
  TurnLabel: ({ label }) => <>{label}</>,
  describeRuleset: (ruleset) => ruleset.split(':')[1] ?? '',
  announce: (view) => view.lastLabel ?? '',
  loadRules: () => Promise.resolve(Blank),
  loadEditor: () => Promise.resolve(Blank),
};
