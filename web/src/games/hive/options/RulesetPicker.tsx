import { useText } from '../../../i18n/language';
import { OptionSwitches } from '../../common/options/controls';
import type { RulesetPickerProps } from '../../game';
import { TileIcon } from '../drawing/Tile';
import { EXPANSIONS, expansionsOf, withExpansion } from '../position/ruleset';
import { terms } from '../words/terms';

export function ExpansionPicker({ ruleset, onChange }: RulesetPickerProps) {
  const text = useText(terms);
  return (
    <fieldset class="field">
      <legend class="field-label">{text.expansions}</legend>
      <div class="hive-expansions">
        {EXPANSIONS.map((kind) => (
          <label key={kind} title={`${text.kinds[kind]}: ${text.gaits[kind]}`}>
            <input
              type="checkbox"
              checked={expansionsOf(ruleset).includes(kind)}
              onChange={(event) => onChange(withExpansion(ruleset, kind, event.currentTarget.checked))}
            />
            <TileIcon piece={`w${kind}`} />
            {text.kinds[kind]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function RulesetPicker(props: RulesetPickerProps) {
  return (
    <div class="stack">
      <ExpansionPicker {...props} />
      <OptionSwitches {...props} options={useText(terms).options} />
    </div>
  );
}
