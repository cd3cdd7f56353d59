import type { JSX } from 'preact';
import { Mirrored } from '../../common/drawing/Mirrored';
import type { Kind } from '../position/pieces';

// Seen from above, head up, within 40 units of the origin. `limb` and `feeler` are strokes of ink, `wing` is a wash of
// it, and `cut` and `gap` let the tile show through.

const bee = (
  <>
    <Mirrored>
      <path class="wing" d="M8 -2C17 -2 31 4 29 13C26 20 14 12 8 1Z" />
      <path class="wing" d="M7 -8C15 -19 36 -22 38 -11C38 -1 20 0 7 -5Z" />
      <path class="vein" d="M10 -7L31 -13M19 -9.5L29 -6" />
      <path class="feeler" d="M6 -22Q12 -25 14 -31" />
    </Mirrored>
    <path d="M0 1C12 1 15 13 12 22C10 29 4 33 0 41C-4 33 -10 29 -12 22C-15 13 -12 1 0 1Z" />
    <path class="cut bold" d="M-14 9Q0 15 14 9M-14 17.5Q0 23.5 14 17.5M-11 26Q0 31 11 26" />
    <ellipse class="edged" cy="-5" rx="10.5" ry="9.5" />
    <ellipse class="edged" cy="-19" rx="8.5" ry="7" />
    <path d="M-6.5 -27.5L-9 -38L-3.8 -33.5L0 -41L3.8 -33.5L9 -38L6.5 -27.5Z" />
  </>
);

const spider = (
  <>
    <Mirrored>
      <path class="limb" d="M4 -13L14 -23L11 -38M6 -10L23 -17L30 -29M6 -6L26 -3L36 10M5 -3L21 11L22 33" />
      <path class="feeler" d="M2.5 -17Q6 -21 3 -25" />
    </Mirrored>
    <path d="M0 -2C10 -2 15 7 14.5 15C14 24 6 31 0 32C-6 31 -14 24 -14.5 15C-15 7 -10 -2 0 -2Z" />
    <ellipse class="edged" cy="-9" rx="9.5" ry="10.5" />
    <path class="gap" d="M0 5L4.5 11L0 17L-4.5 11ZM0 18L3 22L0 26L-3 22Z" />
    <Mirrored>
      <circle class="gap" cx="3" cy="-13.5" r="1.7" />
    </Mirrored>
  </>
);

const beetle = (
  <>
    <Mirrored>
      <path class="limb" d="M11 -9L22 -12L26 -23M14 4L27 3L34 12M14 16L24 23L24 34" />
      <path d="M3 -20L9 -19C18 -26 16 -38 3 -42C8 -38 10 -35 10 -32L4.5 -32L9.5 -28C9 -25 6 -23 3 -20Z" />
      <path d="M1 -1H14C19 6 19 20 14 28Q9 36 1 37Z" />
      <path class="cut" d="M10 5Q13 15 8.5 26" />
    </Mirrored>
    <rect x="-9" y="-23" width="18" height="11" rx="4" />
    <path class="edged" d="M-9 -16H9Q16 -14 15.5 -2H-15.5Q-16 -14 -9 -16Z" />
  </>
);

// The one insect in profile, because its legs say "jump" best from the side.
const grasshopper = (
  <g transform="translate(0 3) rotate(-12)">
    <path class="feeler" d="M27 -12C26 -24 18 -33 5 -36M30 -12C34 -20 33 -28 27 -34" />
    <path class="limb" d="M19 6L24 14L22 23H28M9 8L10 16L5 23H11" />
    <path d="M16 -8C0 -10 -22 -5 -39 3C-28 12 -6 14 17 8Z" />
    <path class="cut" d="M-34 3.5L8 1M-19 5V12M-12 5V13M-5 5V13" />
    <path class="edged" d="M9 -10L22 -12L23 8L13 10Q8 2 9 -10Z" />
    <path class="edged" d="M22 -11C27 -17 36 -13 37 -3C38 4 36 10 32 10C25 9 20 -3 22 -11Z" />
    <circle class="gap" cx="30" cy="-6" r="2.6" />
    <path class="edged" d="M5 8C-6 10 -16 -8 -24 -27L-20 -30C-6 -19 10 -2 5 8Z" />
    <path class="limb" d="M-22 -27L-29 22H-20" />
  </g>
);

const ant = (
  <>
    <Mirrored>
      <path class="limb" d="M3 -8L16 -13L27 -23M3 -3L21 -2L33 7M3 2L18 11L25 30" />
      <path class="feeler" d="M4 -27L13 -31L12 -40" />
      <path d="M1.5 -28L6 -27Q8 -33 1.5 -37Q3.5 -32 1.5 -28Z" />
    </Mirrored>
    <path d="M0 -30C7 -30 10.5 -25 10 -20C9.5 -15 5 -13 0 -14C-5 -13 -9.5 -15 -10 -20C-10.5 -25 -7 -30 0 -30Z" />
    <path d="M0 -14C8 -14 7 -5 4.5 -1C5 4 2 5 2 10H-2C-2 5 -5 4 -4.5 -1C-7 -5 -8 -14 0 -14Z" />
    <path d="M0 8C9 8 12.5 16 12 23C11 32 4 38 0 40C-4 38 -11 32 -12 23C-12.5 16 -9 8 0 8Z" />
    <path class="cut" d="M4 14Q8 19 6.5 26" />
    <Mirrored>
      <circle class="gap" cx="5" cy="-23" r="1.7" />
    </Mirrored>
  </>
);

const mosquito = (
  <>
    <Mirrored>
      <path class="wing" d="M4 -8C14 -12 38 -4 38 5C35 12 14 3 4 -5Z" />
      <path class="vein" d="M7 -6L32 3" />
      <path class="feeler" d="M4 -12L16 -21L21 -35M4 -10L24 -16L35 -24M3 -3L16 15L18 36M3 -3L24 15L32 25M2 -22L8 -31" />
    </Mirrored>
    <path d="M-1.8 -22L0 -46L1.8 -22Z" />
    <circle cy="-19" r="5.5" />
    <path d="M0 -2C6 0 6.5 14 5 24Q3.5 35 0 40Q-3.5 35 -5 24C-6.5 14 -6 0 0 -2Z" />
    <path class="cut" d="M-7 8H7M-7 15H7M-7 22H7M-6 29H6" />
    <ellipse class="edged" cy="-7" rx="7.5" ry="9" />
  </>
);

const ladybug = (
  <>
    <Mirrored>
      <path class="limb" d="M18 -10L27 -14L29 -21M23 6L32 6L36 12M18 22L25 27L25 33" />
      <path class="feeler" d="M4 -27Q6 -34 13 -35" />
      <path d="M1 -11L18 -14C30 -2 30 31 1 34Z" />
      <circle class="gap" cx="14" cy="-2" r="4.3" />
      <circle class="gap" cx="18" cy="11" r="3.6" />
      <circle class="gap" cx="9" cy="22" r="4.3" />
    </Mirrored>
    <circle class="gap" cy="6" r="5" />
    <ellipse cy="-24" rx="8.5" ry="6" />
    <path class="edged" d="M-18 -15C-14 -28 14 -28 18 -15Q0 -7 -18 -15Z" />
    <Mirrored>
      <ellipse class="gap" cx="8.5" cy="-17.5" rx="3" ry="2.2" />
    </Mirrored>
  </>
);

const pillbug = (
  <>
    <Mirrored>
      <path
        class="feeler"
        d="M5 -29L13 -36L22 -32M17 -16L26 -19M19 -8L29 -9M20 0H30M20 8L30 10M19 16L28 20M15 23L22 29M4 32L7 39"
      />
    </Mirrored>
    <path d="M0 -32C15 -32 22 -17 22 1C22 20 14 35 0 35C-14 35 -22 20 -22 1C-22 -17 -15 -32 0 -32Z" />
    <path
      class="cut"
      d="M-12 -28Q0 -17 12 -28M-21 -12Q0 -21 21 -12M-23 -3Q0 -12 23 -3M-23 6Q0 -3 23 6M-22 15Q0 6 22 15M-18 23Q0 15 18 23M-13 31Q0 23 13 31"
    />
  </>
);

const INSECTS: Record<Kind, JSX.Element> = {
  Q: bee,
  S: spider,
  B: beetle,
  G: grasshopper,
  A: ant,
  M: mosquito,
  L: ladybug,
  P: pillbug,
};

export function Insect({ kind }: { kind: Kind }) {
  return <g class={`hive-insect hive-${kind}`}>{INSECTS[kind]}</g>;
}
