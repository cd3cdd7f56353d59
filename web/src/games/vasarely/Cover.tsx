import { useMemo } from 'preact/hooks';
import { translate } from '../common/geometry';
import { squareOf } from '../common/squares';
import { Field } from './Field';
import { layoutOf } from './layout';
import { kindOf, sideOf } from './pieces';
import { Shape } from './Shape';

const PIECES = {
  a4: 'P',
  b5: 'B',
  c4: 'R',
  d5: 'N',
  e5: 'Q',
  f4: 'K',
  g4: 'H',
  h5: 'P',
  i4: 'P',
  b7: 'p',
  c7: 'h',
  d7: 'r',
  e7: 'k',
  f6: 'n',
  g7: 'q',
  h6: 'p',
  i7: 'b',
  j6: 'p',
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
