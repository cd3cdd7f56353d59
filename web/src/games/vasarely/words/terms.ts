import { messages } from '../../../i18n/messages';
import type { Side } from '../../../wire';
import type { Kind } from '../position/pieces';

const english = { K: 'Okta', Q: 'Pentagon', R: 'Quasar', B: 'Rhombus', N: 'Orion', H: 'Hexagon', P: 'Vega' };
const russian = { K: 'Окта', Q: 'Пентагон', R: 'Квасар', B: 'Ромбус', N: 'Орион', H: 'Хексагон', P: 'Вега' };

/** The words of the board and its controls. */
export const terms = messages(
  {
    kinds: english,
    piece: (kind: Kind, side: Side) => `${side === 'first' ? 'warm' : 'cool'} ${english[kind]}`,
    gaits: {
      K: 'the king. One cell in any direction.',
      Q: 'the queen. Any distance, straight or diagonally.',
      R: 'the rook. Any distance in a straight line.',
      B: 'the bishop. Any distance diagonally.',
      N: 'the knight. Leaps two cells, then one aside.',
      H: 'one cell forward, back or diagonally.',
      P: 'the pawn. Steps forward, captures diagonally.',
    },
    stuck: {
      'cannot-answer-check': 'cannot move, because it cannot save your Okta from check.',
      pinned: 'cannot move, because it shields your Okta.',
      'no-safe-cell': 'cannot move, because it would be attacked.',
      blocked: 'cannot move, because other pieces are in the way.',
    },
    shades: 'A piece takes the shade of its file. This has no effect on play.',
    check: 'check',
    mate: 'checkmate',
    capture: 'capture',
    travel: (from: string, to: string) => `from ${from} to ${to}`,
    becomes: 'promotion:',
    promotion: 'What does the Vega become?',
    field: 'Board',
    fields: { 'op-art': 'Op art', calm: 'Calm' },
    pieces: 'Pieces',
    pieceStyles: { shapes: 'Shapes', figures: 'Chess figures' },
    labels: 'Pieces in the move list',
    labelStyles: { pictures: 'Pictures', names: 'Names', letters: 'Letters' },
    options: {
      'no-en-passant': { name: 'No en passant', effect: 'A Vega cannot be captured in passing.' },
      rotated: { name: 'Rotated start', effect: 'Each player has the Pentagon on their own left.' },
    },
    placeHint: 'Press a cell to place it, and again to remove it. Pieces can be dragged.',
    eraseHint: 'Press a piece to remove it.',
  },
  {
    kinds: russian,
    piece(kind, side) {
      const stem = side === 'first' ? 'тёпл' : 'холодн';
      return `${stem}${kind === 'K' || kind === 'P' ? 'ая' : 'ый'} ${russian[kind]}`;
    },
    gaits: {
      K: 'король. Ходит на клетку в любую сторону.',
      Q: 'ферзь. Ходит по прямым и диагоналям.',
      R: 'ладья. Ходит по прямым.',
      B: 'слон. Ходит по диагоналям.',
      N: 'конь. Прыгает буквой «Г».',
      H: 'ходит на клетку вперёд, назад или по диагонали.',
      P: 'пешка. Ходит вперёд, бьёт по диагонали.',
    },
    stuck: {
      'cannot-answer-check': 'ходить нельзя — эта фигура не защитит Окту от шаха.',
      pinned: 'ходить нельзя — ваша Окта окажется под ударом.',
      'no-safe-cell': 'ходить некуда — она попадёт под удар.',
      blocked: 'ходить некуда — мешают другие фигуры.',
    },
    shades: 'Фигура принимает оттенок своей вертикали. На игру это не влияет.',
    check: 'шах',
    mate: 'мат',
    capture: 'взятие',
    travel: (from, to) => `с ${from} на ${to}`,
    becomes: 'превращение:',
    promotion: 'В какую фигуру превратить Вегу?',
    field: 'Доска',
    fields: { 'op-art': 'Оп-арт', calm: 'Спокойная' },
    pieces: 'Фигуры',
    pieceStyles: { shapes: 'Геометрические', figures: 'Шахматные' },
    labels: 'Фигуры в записи ходов',
    labelStyles: { pictures: 'Значки', names: 'Названия', letters: 'Буквы' },
    options: {
      'no-en-passant': { name: 'Без взятия на проходе', effect: 'Вегу нельзя взять на проходе.' },
      rotated: { name: 'Повёрнутая расстановка', effect: 'У каждого игрока Пентагон стоит слева от Окты.' },
    },
    placeHint: 'Нажмите на клетку, чтобы поставить, и ещё раз, чтобы убрать. Фигуры можно перетаскивать.',
    eraseHint: 'Нажмите на фигуру, чтобы убрать её.',
  },
);
