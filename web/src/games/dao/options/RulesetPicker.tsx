import { useText } from '../../../i18n/language';
import { OptionSwitches } from '../../common/options/controls';
import type { RulesetPickerProps } from '../../game';
import { terms } from '../words/terms';

export function RulesetPicker(props: RulesetPickerProps) {
  return <OptionSwitches {...props} options={useText(terms).options} />;
}
