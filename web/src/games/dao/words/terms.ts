import { messages } from '../../../i18n/messages';

/** The words of the board and its controls. */
export const terms = messages(
  {
    rider: 'rider',
    giant: 'giant',
    movedRider: 'rider that has moved',
    heldGiant: 'held giant',
    giantBearing: (riders: number) => `giant bearing ${riders} of 4`,
    country: 'the Country',
    capital: 'Dao',
    round: (round: number) => `Round ${round}`,
    riderOf: (rider: number, riders: number) => `Rider ${rider} of ${riders}`,
    jumpOrSteps: 'One rider jumps, or three step',
    land: (riders: number): string =>
      riders > 1
        ? 'Pick cells in the Country for the two riders to land on'
        : 'Pick a cell in the Country for the rider to land on',
    airborne: 'In the air:',
    pickGiant: 'Pick a giant.',
    step: 'Step along an arrow.',
    stepOr: 'Step along an arrow, or',
    stepOrPick: 'Step along an arrow, or pick a rider on its back to throw.',
    isHeld: 'Four riders hold this giant.',
    throwRider: 'Throw this rider',
    told: {
      step: (from: string, to: string) => `Giant from ${from} to ${to}`,
      move: (from: string, to: string) => `Rider from ${from} to ${to}`,
      toss: (from: string) => `The rider on ${from} is thrown`,
      land: (to: string) => `A rider lands on ${to}`,
      held: (giants: number) => `Giants held: ${giants}`,
    },
    options: {
      'single-jump': { name: 'Single jump', effect: 'A turn is three riders’ steps, or one rider’s chain of jumps.' },
      'held-throw': { name: 'Held giants throw', effect: 'A held giant cannot step, but may throw a rider.' },
    },
    zones: { country: 'Country', capital: 'Capital' },
    giantHint: 'Press the cell for its lower left corner. Drag a giant to move it.',
    riderHint: 'Press a cell to place one, and again to remove it. Riders can be dragged.',
    spentHint: 'All are on the board. Drag one to move it, or press it to remove it.',
    zoneHint: 'Press one corner, then the opposite one.',
    cornerHint: 'Now press the opposite corner.',
    eraseHint: 'Press a rider or a giant to remove it.',
  },
  {
    rider: 'всадник',
    giant: 'великан',
    movedRider: 'всадник, уже ходил',
    heldGiant: 'остановленный великан',
    giantBearing: (riders) => `великан, всадников на нём: ${riders} из 4`,
    country: 'Страна всадников',
    capital: 'Дао',
    round: (round) => `Раунд ${round}`,
    riderOf: (rider, riders) => `Всадник ${rider} из ${riders}`,
    jumpOrSteps: 'Один всадник прыгает или трое шагают',
    land: (riders) =>
      riders > 1
        ? 'Выберите в Стране клетки, куда упадут два всадника'
        : 'Выберите в Стране клетку, куда упадёт всадник',
    airborne: 'В воздухе:',
    pickGiant: 'Выберите великана.',
    step: 'Шагните по стрелке.',
    stepOr: 'Шагните по стрелке или',
    stepOrPick: 'Шагните по стрелке или выберите всадника, чтобы сбросить его.',
    isHeld: 'Этого великана держат четыре всадника.',
    throwRider: 'Сбросьте всадника',
    told: {
      step: (from, to) => `Великан с ${from} на ${to}`,
      move: (from, to) => `Всадник с ${from} на ${to}`,
      toss: (from) => `Всадник сброшен с ${from}`,
      land: (to) => `Всадник падает на ${to}`,
      held: (giants) => `Остановлено великанов: ${giants}`,
    },
    options: {
      'single-jump': { name: 'Один прыжок', effect: 'За ход — либо шаги трёх всадников, либо серия прыжков одного.' },
      'held-throw': {
        name: 'Остановленный сбрасывает',
        effect: 'Остановленный великан не шагает, но может сбросить всадника.',
      },
    },
    zones: { country: 'Страна', capital: 'Столица' },
    giantHint: 'Нажмите на клетку, где будет его левый нижний угол. Великана можно перетащить.',
    riderHint: 'Нажмите на клетку, чтобы поставить, и ещё раз, чтобы убрать. Всадников можно перетаскивать.',
    spentHint: 'Все уже на доске. Перетащите фигуру или нажмите на неё, чтобы убрать.',
    zoneHint: 'Нажмите на один угол, затем на противоположный.',
    cornerHint: 'Теперь нажмите на противоположный угол.',
    eraseHint: 'Нажмите на всадника или великана, чтобы убрать его.',
  },
);
