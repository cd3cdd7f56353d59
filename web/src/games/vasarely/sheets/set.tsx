import { useText } from '../../../i18n/language';
import { messages } from '../../../i18n/messages';
import { choice } from '../../../setting';
import type { Side } from '../../../wire';
import { translate } from '../../common/drawing/geometry';
import { squareOf } from '../../common/drawing/squares';
import { SettingChoice } from '../../common/options/controls';
import type { PrintableSet } from '../../common/sheets/set';
import type { FieldStyle } from '../drawing/appearance';
import { Field } from '../drawing/Field';
import { FRAME, HALF, layoutOf, VIEW_BOX } from '../drawing/layout';
import { Shape } from '../drawing/Shape';
import { kindOf, sideOf, START } from '../position/pieces';
import { figures } from '../rules/figures';
import { terms } from '../words/terms';
import { sheetText } from './text';

/** It fits the narrowest cells of the op-art board. */
const COUNTER = 80;
const PAPER: Record<Side, string> = { first: '#fff6e0', second: '#c9d3ee' };

/** Chosen apart from the screen's, since the op-art board takes far more ink. */
const paperField = choice<FieldStyle>('vasarely.paper', ['calm', 'op-art'], 'calm');
const LAYOUTS = { calm: layoutOf('calm', false), 'op-art': layoutOf('op-art', false) };

function Options() {
  const text = useText(terms);
  return <SettingChoice label={text.field} labels={text.fields} of={paperField} />;
}

const Board = () => <Field layout={LAYOUTS[paperField.get()]} />;

const counter = (letter: string, file: number) => ({
  paper: PAPER[sideOf(letter)],
  face: (
    <g transform="scale(0.78)">
      <Shape kind={kindOf(letter)} side={sideOf(letter)} file={file} />
    </g>
  ),
});

const armyOf = (side: Side) =>
  Object.entries(START)
    .filter(([, letter]) => sideOf(letter) === side)
    .sort(([, one], [, other]) => Number(kindOf(one) === 'P') - Number(kindOf(other) === 'P'))
    .map(([cell, letter]) => counter(letter, squareOf(cell).file));

export const set: PrintableSet = {
  Options,
  Board,
  square: { x: -HALF - FRAME, y: -HALF - FRAME, size: 2 * (HALF + FRAME) },
  seam: 0,
  counters: [
    { title: messages('Warm', 'Тёплые'), size: COUNTER, faces: armyOf('first') },
    { title: messages('Cool', 'Холодные'), size: COUNTER, faces: armyOf('second') },
    {
      title: messages('For promoted Vegas', 'Для превращения Вег'),
      size: COUNTER,
      faces: [...'QQRBNHqqrbnh'].map((letter) => counter(letter, 4)),
    },
  ],
  text: sheetText,
  figures: {
    ...figures,
    start: (
      <svg viewBox={VIEW_BOX}>
        <Field layout={LAYOUTS.calm} />
        {Object.entries(START).map(([cell, letter]) => (
          <g key={cell} transform={translate(LAYOUTS.calm.pointOf(cell))}>
            <Shape kind={kindOf(letter)} side={sideOf(letter)} file={squareOf(cell).file} />
          </g>
        ))}
      </svg>
    ),
  },
};
