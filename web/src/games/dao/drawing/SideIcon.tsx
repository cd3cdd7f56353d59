import type { Side } from '../../../api/view';
import { PieceIcon } from '../../common/drawing/PieceIcon';
import { Ant, Beetle } from './insects';

export function SideIcon({ side, label }: { side: Side; label?: string }) {
  return (
    <PieceIcon radius={side === 'first' ? 104 : 46} label={label}>
      {side === 'first' ? <Beetle /> : <Ant />}
    </PieceIcon>
  );
}
