import { useText } from '../../../i18n/language';
import { SettingChoice } from '../../common/options/controls';
import { fieldStyle, labelStyle, pieceStyle } from '../drawing/appearance';
import { terms } from '../words/terms';

export function Appearance() {
  const text = useText(terms);
  return (
    <>
      <SettingChoice label={text.field} labels={text.fields} of={fieldStyle} />
      <SettingChoice label={text.pieces} labels={text.pieceStyles} of={pieceStyle} />
      {pieceStyle.get() === 'shapes' && <p class="muted small">{text.shades}</p>}
      <SettingChoice label={text.labels} labels={text.labelStyles} of={labelStyle} />
    </>
  );
}
