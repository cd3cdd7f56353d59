import { Mirrored } from '../../common/drawing/Mirrored';

const ANT_LEGS = 'M4 -7L19 -13L27 -25M5 -2L23 -1L33 8M4 3L20 12L26 29M4 -32L11 -38L19 -39';

/** A rider, head up, a cell across. It is plump, so that it reads at a thumbnail's size. */
export function Ant({ heading = 0 }: { heading?: number }) {
  return (
    <g class="dao-ant" transform={`rotate(${heading})`}>
      <Mirrored>
        <path class="dao-ant-legs" d={ANT_LEGS} />
      </Mirrored>
      <path class="dao-ant-body" d="M0 7C11 7 16 16 15.5 24C15 34 6 41 0 43C-6 41 -15 34 -15.5 24C-16 16 -11 7 0 7Z" />
      <path class="dao-ant-bands" d="M-14 21Q0 27 14 21M-11 31Q0 36 11 31" />
      <ellipse class="dao-ant-body" cy="-2" rx="9" ry="11.5" />
      <path
        class="dao-ant-body"
        d="M0 -35C8 -35 13.5 -28 13 -21C12.5 -14 6 -11 0 -12C-6 -11 -12.5 -14 -13 -21C-13.5 -28 -8 -35 0 -35Z"
      />
      <Mirrored>
        <circle class="dao-ant-eye" cx="6.5" cy="-25" r="2.8" />
      </Mirrored>
    </g>
  );
}

const BEETLE_LEGS = 'M36 -34L62 -44L66 -68M50 6L80 0L94 16M46 40L74 54L70 84';

/** A giant, head up, two cells across. */
export function Beetle({ heading = 0 }: { heading?: number }) {
  return (
    <g class="dao-beetle" transform={`rotate(${heading})`}>
      <Mirrored>
        <path class="dao-beetle-legs" d={BEETLE_LEGS} />
        <path
          class="dao-beetle-horn"
          d="M9 -66L24 -60C42 -74 36 -96 7 -104C17 -97 21 -92 22 -86L12 -85L21 -78C19 -73 15 -69 9 -66Z"
        />
      </Mirrored>
      <rect class="dao-beetle-head" x="-26" y="-70" width="52" height="30" rx="13" />
      <Mirrored>
        <circle class="dao-beetle-eye" cx="18" cy="-61" r="4.5" />
        <path class="dao-beetle-shell" d="M0 -16H52C68 4 68 44 50 68Q32 90 0 92Z" />
        <path class="dao-beetle-sheen" d="M11 -6H42C52 12 52 40 40 58Q28 74 11 77Z" />
        <path class="dao-beetle-ridges" d="M21 0V66M33 0Q39 30 31 58" />
      </Mirrored>
      <path class="dao-beetle-shell" d="M-28 -54Q0 -59 28 -54Q52 -48 54 -19Q0 -7 -54 -19Q-52 -48 -28 -54Z" />
      <path class="dao-beetle-sheen" d="M-22 -46Q0 -50 22 -46Q37 -42 40 -28Q0 -20 -40 -28Q-37 -42 -22 -46Z" />
    </g>
  );
}
