import type { Side } from '../../api/view';
import { PieceIcon } from '../common/PieceIcon';
import { Ant, Beetle } from './creatures';

export function SideIcon({ side, label }: { side: Side; label?: string }) {
  return (
    <PieceIcon radius={side === 'first' ? 104 : 46} label={label}>
      {side === 'first' ? <Beetle /> : <Ant />}
    </PieceIcon>
  );
}
