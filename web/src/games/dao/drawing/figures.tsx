import { pieceSet } from './appearance';
import { Ant, Beetle } from './insects';
import { BeardedGiant, Horseman } from './people';

// Each piece in the set that the player has chosen. A heading is in degrees, clockwise from straight up.

export function GiantFigure({ heading }: { heading?: number }) {
  return pieceSet.get() === 'insects' ? <Beetle heading={heading} /> : <BeardedGiant />;
}

export function RiderFigure({ heading }: { heading?: number }) {
  return pieceSet.get() === 'insects' ? <Ant heading={heading} /> : <Horseman heading={heading} />;
}

/** A rider on a giant sits on a saddle, which parts it from the dark back. */
export function SaddledRider({ heading }: { heading: number }) {
  return (
    <g class="dao-saddle">
      <circle r="35" />
      <g transform="scale(0.74)">
        <RiderFigure heading={heading} />
      </g>
    </g>
  );
}
