import { useMemo } from 'preact/hooks';
import { translate } from '../../common/drawing/geometry';
import { squareOf } from '../../common/drawing/squares';
import { kindOf, sideOf } from '../position/pieces';
import { Field } from './Field';
import { layoutOf } from './layout';
import { Shape } from './Shape';

const PIECES = {
  a5: 'P',
  b5: 'B',
  c4: 'P',
  c5: 'R',
  d5: 'H',
  e5: 'K',
  f4: 'Q',
  g5: 'N',
  h3: 'P',
  i4: 'P',
  b7: 'p',
  c6: 'n',
  d8: 'p',
  e7: 'q',
  f6: 'h',
  g6: 'k',
  h7: 'p',
  i6: 'r',
  j6: 'b',
};

export function Cover() {
  const layout = useMemo(() => layoutOf('op-art', false), []);
  return (
    <svg class="game-cover" viewBox="-500 -375 1000 750" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Field layout={layout} />
      {Object.entries(PIECES).map(([cell, letter]) => (
        <g key={cell} transform={`${translate(layout.pointOf(cell))} scale(${layout.tile(cell)?.scale})`}>
          <Shape kind={kindOf(letter)} side={sideOf(letter)} file={squareOf(cell).file} />
        </g>
      ))}
    </svg>
  );
}
