import { useText } from '../../../i18n/language';
import { SettingChoice } from '../../common/options/controls';
import { pieceSet } from '../drawing/appearance';
import { terms } from '../words/terms';

export function Appearance() {
  const text = useText(terms);
  return <SettingChoice label={text.pieces} labels={text.pieceSets} of={pieceSet} />;
}
