import type { ComponentChildren } from 'preact';
import { Badge } from '../../common/drawing/Badge';
import { Arrow } from '../../common/drawing/Marks';
import { ranksOf } from '../../common/drawing/squares';
import { Target } from '../../common/drawing/Target';
import { Route, StepArrow, ThrowSign } from '../board/Highlights';
import { Ground } from '../drawing/Ground';
import { Pieces } from '../drawing/Pieces';
import { centreOf, contains, DEFAULT_ZONES, giantCentre, rectOf, SIZE, zoneBetween } from '../position/geometry';
import { boardOf } from '../position/pieces';

interface DiagramProps {
  /** Lists of cells are joined by spaces. These two are the corners of the part shown. */
  part: string;
  giants?: string;
  riders: string;
  children?: ComponentChildren;
}

const cellsIn = (list: string) => list.split(' ').filter(Boolean);

export function Diagram({ part, giants = '', riders, children }: DiagramProps) {
  const [corner = '', opposite = ''] = cellsIn(part);
  const { x, y, width, height } = rectOf(zoneBetween(corner, opposite));
  return (
    <svg class="dao-land dao-diagram" viewBox={`${x} ${y} ${width} ${height}`}>
      <Ground {...DEFAULT_ZONES} />
      <Pieces board={boardOf(cellsIn(giants), cellsIn(riders))} />
      {children}
    </svg>
  );
}

const CAPITAL = ranksOf(SIZE)
  .flat()
  .filter((cell) => contains(DEFAULT_ZONES.capital, cell));

export const figures = {
  start: <Diagram part="a1 m13" giants="a1 l1 a12 l12" riders={CAPITAL.join(' ')} />,
  conquest: (
    <Diagram part="c4 h8" giants="e5" riders="g7 h6 d8 h8">
      <Badge glyph="crown" at={giantCentre('e5')} scale={1.6} />
    </Diagram>
  ),
  held: <Diagram part="a2 f6" giants="c3" riders="c3 d3 c4 d4 f5 e6" />,
  step: (
    <Diagram part="a2 f6" giants="b3" riders="b4 d3 f5">
      {['a3', 'c3', 'b2', 'b4'].map((to) => (
        <StepArrow key={to} from="b3" to={to} />
      ))}
    </Diagram>
  ),
  toss: (
    <Diagram part="a2 f6" giants="b3" riders="b3 c4 b4">
      <g class="mark-best">
        <Arrow from={centreOf('c4')} to={centreOf('f6')} />
      </g>
      <ThrowSign cell="c4" />
    </Diagram>
  ),
  jumps: (
    <Diagram part="b3 g7" giants="b3" riders="g6 f6 e5 d4">
      <Route cells={['g6', 'e6', 'e4', 'c4']} look="aimed" />
      {['g7', 'g5', 'e6', 'e4', 'c4'].map((cell) => (
        <Target key={cell} at={centreOf(cell)} />
      ))}
    </Diagram>
  ),
};
