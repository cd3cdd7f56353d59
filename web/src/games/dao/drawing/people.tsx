import { Mirrored } from '../../common/drawing/Mirrored';

/** A horseman from the side, a cell across. He faces left when his heading leans that way. */
export function Horseman({ heading = 0 }: { heading?: number }) {
  return (
    <g class="dao-horseman" transform={heading < 0 ? 'scale(-1 1)' : undefined}>
      <path
        class="dao-horse-legs"
        d="M-22 18L-29 29L-27 41M-13 20L-13 41M9 20L11 41M17 17L29 23L26 34M-28 6Q-41 6 -39 24"
      />
      <path
        class="dao-horse"
        d="M-18 -1H7C10 -12 16 -20 23 -22L25 -29L30 -21L43 -6Q42 1 35 0L27 -5C27 4 26 23 10 24H-16C-35 24 -35 -1 -18 -1Z"
      />
      <path class="dao-horseman-coat" d="M-15 2L-13 -15Q-6 -22 1 -15L11 -8L8 -3L2 -6L3 15H-5L-6 5Z" />
      <circle class="dao-horseman-face" cx="-5" cy="-26" r="7.5" />
      <path class="dao-horseman-coat" d="M-21 -29L-5 -42L11 -29Z" />
    </g>
  );
}

/** A giant from the front, two cells across. He stays upright, whichever way he is going. */
export function BeardedGiant() {
  return (
    <g class="dao-bearded">
      <path class="dao-bearded-coat" d="M-80 90C-88 44 -78 10 -44 0H44C78 10 88 44 80 90Z" />
      <path class="dao-bearded-belt" d="M-50 70H50V90H-50Z" />
      <Mirrored>
        <rect class="dao-bearded-skin" x="44" y="44" width="48" height="46" rx="17" />
        <path class="dao-bearded-lines" d="M57 72V88M69 72V89M80 72V86" />
        <circle class="dao-bearded-skin" cx="47" cy="-30" r="11" />
      </Mirrored>
      <circle class="dao-bearded-coat" cy="-85" r="12" />
      <path class="dao-bearded-skin" d="M-44 -44C-44 -88 44 -88 44 -44V-8C44 26 -44 26 -44 -8Z" />
      <path class="dao-bearded-coat" d="M-45 -44C-48 -90 48 -90 45 -44C34 -66 -34 -66 -45 -44Z" />
      <path
        class="dao-bearded-beard"
        d="M-45 -18Q-32 2 -16 -6Q0 -12 16 -6Q32 2 45 -18C52 26 24 46 0 64C-24 46 -52 26 -45 -18Z"
      />
      <Mirrored>
        <circle class="dao-bearded-eye" cx="20" cy="-31" r="6.5" />
        <path class="dao-bearded-brow" d="M8 -37L33 -47" />
      </Mirrored>
      <path class="dao-bearded-lines" d="M-8 -17Q0 -11 8 -17M-15 13Q0 3 15 13M0 26V46M-16 25L-12 38M16 25L12 38" />
    </g>
  );
}
