import { fringe } from './hex';
import { sketch } from './sketch';
import { Sockets } from './Table';
import { Tiles } from './Tile';

const STACKS = sketch('bQ@0,0 wA@1,0 wG@0,-1 bS@1,-1 bB@-1,1 wQ@-1,0 bA@-2,0 wS@-2,1 bG@2,-1 wB@1,1 bL@2,0');
const CELLS = STACKS.map(({ cell }) => cell);
const FELT = [...fringe(CELLS), ...fringe([...CELLS, ...fringe(CELLS)])];

export function Cover() {
  return (
    <svg
      class="game-cover hive-cover"
      viewBox="-300 -222 600 450"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Sockets cells={FELT} look="socket" />
      <Tiles stacks={STACKS} />
    </svg>
  );
}
