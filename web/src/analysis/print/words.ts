import { messages } from '../../i18n/messages';

export const printWords = messages(
  {
    printGame: 'Print the game',
    liveGame: 'This game is still being played. It can be printed once it is over.',
    diagrams: 'Diagrams',
    everyMoves: (moves: number) => `Every ${moves} moves`,
    keyOnly: 'Key positions',
    hint: 'Key positions are the last one, those after a mistake and those that you have drawn on.',
    thinned: (most: number) => `This game has more of them than are printed, which is ${most} at most.`,
    drawing: 'Drawing the diagrams…',
    after: 'After',
    inVariation: 'Variation, after',
    nothing: 'There is nothing to print here. Open an analysis, and choose Share, then Print the game.',
  },
  {
    printGame: 'Распечатать партию',
    liveGame: 'Эта партия ещё идёт. Распечатать её можно будет, когда она закончится.',
    diagrams: 'Диаграммы',
    everyMoves: (moves) => `Каждые ${moves} ходов`,
    keyOnly: 'Только важные',
    hint: 'Важные позиции — это последняя, позиции после ошибок и те, на которых вы рисовали.',
    thinned: (most) => `В этой партии их больше, чем помещается: печатается не больше ${most}.`,
    drawing: 'Рисуем диаграммы…',
    after: 'После',
    inVariation: 'Вариант, после',
    nothing: 'Здесь нечего печатать. Откройте анализ и выберите «Поделиться», а затем «Распечатать партию».',
  },
);
