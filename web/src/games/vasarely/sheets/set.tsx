import { messages } from '../../../i18n/messages';
import type { Side } from '../../../wire';
import { translate } from '../../common/drawing/geometry';
import { squareOf } from '../../common/drawing/squares';
import type { PrintableSet } from '../../common/sheets/set';
import { Field } from '../drawing/Field';
import { FRAME, HALF, layoutOf, VIEW_BOX } from '../drawing/layout';
import { Shape } from '../drawing/Shape';
import { kindOf, sideOf, START } from '../position/pieces';
import { figures } from '../rules/figures';
import { sheetText } from './text';
import './set.css';

const COUNTER = 88;
const PAPER: Record<Side, string> = { first: '#fff6e0', second: '#c9d3ee' };

/** A paper piece cannot shrink to fit the swelling board's cells. */
const layout = layoutOf('calm', false);

function Board() {
  return (
    <g class="vasarely-paper">
      <Field layout={layout} />
    </g>
  );
}

const counter = (letter: string, file: number) => ({
  paper: PAPER[sideOf(letter)],
  face: (
    <g transform="scale(0.86)">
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
        <Board />
        {Object.entries(START).map(([cell, letter]) => (
          <g key={cell} transform={translate(layout.pointOf(cell))}>
            <Shape kind={kindOf(letter)} side={sideOf(letter)} file={squareOf(cell).file} />
          </g>
        ))}
      </svg>
    ),
  },
};
