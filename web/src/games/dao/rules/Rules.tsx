import { useText } from '../../../i18n/language';
import { RulesPage } from '../../common/rules/RulesPage';
import { figures } from './figures';
import { rulesText } from './text';

export function Rules() {
  return <RulesPage text={useText(rulesText)} figures={figures} />;
}
