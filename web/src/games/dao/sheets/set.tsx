import { messages } from '../../../i18n/messages';
import { CELL } from '../../common/drawing/geometry';
import { Arrow } from '../../common/drawing/Marks';
import type { PrintableSet } from '../../common/sheets/set';
import { GiantFigure, RiderFigure } from '../drawing/figures';
import { Coordinates, Ground } from '../drawing/Ground';
import { Appearance } from '../options/Appearance';
import { centreOf, DEFAULT_ZONES, GIANTS, MARGIN, RIDERS, SIZE } from '../position/geometry';
import { Diagram, figures } from '../rules/figures';
import { sheetText } from './text';
import './set.css';

const SPARE_RIDERS = 5;

function Board() {
  return (
    <g class="dao-land dao-paper">
      <Ground {...DEFAULT_ZONES} />
      <Coordinates />
    </g>
  );
}

const giant = {
  paper: '#dde2f5',
  face: (
    <>
      {/* The lines part its back into the four cells where riders sit. */}
      <path class="dao-seats" d="M-95 0H95M0 -95V95" />
      <g transform="translate(0 3) scale(0.88)">
        <GiantFigure />
      </g>
    </>
  ),
};

const rider = {
  paper: '#fff3d6',
  face: (
    <g transform="scale(0.85)">
      <RiderFigure />
    </g>
  ),
};

const copies = <T,>(count: number, face: T) => Array.from({ length: count }, () => face);

export const set: PrintableSet = {
  Options: Appearance,
  Board,
  square: { x: -MARGIN, y: 0, size: SIZE * CELL + MARGIN },
  seam: Math.floor(SIZE / 2) * CELL,
  counters: [
    { title: messages('Giants', 'Великаны'), size: 190, faces: copies(GIANTS, giant) },
    { title: messages('Riders', 'Всадники'), size: 85, faces: copies(RIDERS, rider) },
    { title: messages('Spare riders', 'Запасные всадники'), size: 85, faces: copies(SPARE_RIDERS, rider) },
  ],
  text: sheetText,
  figures: {
    ...figures,
    three: (
      <Diagram part="a2 f6" giants="b3" riders="d4 e6 f4">
        <g class="mark-best">
          <Arrow from={centreOf('d4')} to={centreOf('c4')} />
          <Arrow from={centreOf('e6')} to={centreOf('d6')} />
          <Arrow from={centreOf('f4')} to={centreOf('f3')} />
        </g>
      </Diagram>
    ),
  },
};
