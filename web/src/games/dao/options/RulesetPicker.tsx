import { useText } from '../../../i18n/language';
import { Switch } from '../../../ui/Switch';
import { OptionSwitches } from '../../common/options/controls';
import type { RulesetPickerProps } from '../../game';
import { terms } from '../words/terms';
import { isBalanced, withBalanced } from './layout';

export function RulesetPicker({ ruleset, onChange }: RulesetPickerProps) {
  const { balanced, options } = useText(terms);
  return (
    <div class="stack">
      <Switch
        label={balanced.name}
        hint={balanced.effect}
        checked={isBalanced(ruleset)}
        onChange={(checked) => onChange(withBalanced(ruleset, checked))}
      />
      <OptionSwitches ruleset={ruleset} onChange={onChange} options={options} />
    </div>
  );
}
