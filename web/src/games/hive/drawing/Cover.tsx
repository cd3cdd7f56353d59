import { sketch } from '../position/sketch';
import { EmptyCells } from './Table';
import { Tiles } from './Tile';

const STACKS = sketch('bQ@0,0 wA@1,0 wG@0,-1 bS@1,-1 bB@-1,1 wQ@-1,0 bA@-2,0 wS@-2,1 bG@2,-1 wB@1,1 bL@2,0');

const around = (reach: number) => Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
/** The picture is never cropped, so the comb runs on past it to fill a box of any shape. */
const COMB = around(3).flatMap((r) => around(7).map((q) => `${q},${r}`));

export function Cover() {
  return (
    <svg class="game-cover hive-cover" viewBox="-290 -165 580 335" aria-hidden="true">
      <EmptyCells cells={COMB} look="socket" />
      <Tiles stacks={STACKS} />
    </svg>
  );
}
