import type { Side } from '../../../wire';
import { PieceIcon } from '../../common/drawing/PieceIcon';
import { RiderFigure, GiantFigure } from './figures';

export function SideIcon({ side, label }: { side: Side; label?: string }) {
  return (
    <PieceIcon radius={side === 'first' ? 104 : 46} label={label}>
      {side === 'first' ? <GiantFigure /> : <RiderFigure />}
    </PieceIcon>
  );
}
