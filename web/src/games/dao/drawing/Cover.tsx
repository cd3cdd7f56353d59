import { boardOf } from '../position/pieces';
import { Ground } from './Ground';
import { Pieces } from './Pieces';

const BOARD = boardOf(['b4', 'f4', 'h2'], 'c5 f4 g4 f5 g5 d4 e5 i5 i4 e7 f7 g6 h7 i6 e2 d6'.split(' '));

export function Cover() {
  return (
    <svg class="game-cover dao-land" viewBox="50 562 900 675" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Ground country={BOARD.country} capital={BOARD.capital} />
      <Pieces board={BOARD} />
    </svg>
  );
}
