import { Ground } from './Ground';
import { Pieces } from './Pieces';
import { boardOf } from './stage';

const BOARD = boardOf(['b5', 'e3', 'h2'], 'c5 c6 e4 f4 e3 f3 e6 f6 g5 h5 g7 h6 e7 d4 i4 i6'.split(' '));

export function Cover() {
  return (
    <svg class="game-cover dao-land" viewBox="70 580 860 645" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Ground country={BOARD.country} capital={BOARD.capital} />
      <Pieces board={BOARD} />
    </svg>
  );
}
