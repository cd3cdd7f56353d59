import { messages } from '../../../i18n/messages';
import type { RuleSheetText } from '../../common/sheets/set';
import type { FigureName } from '../rules/text';

export const sheetText = messages<RuleSheetText<FigureName>>(
  {
    lead: 'Chess for two on a board of 10×10, after the op art of Victor Vasarely. If you play chess, you have only one piece to learn: the Hexagon.',
    setup:
      'From file a to file j, each side’s back rank is Quasar, Rhombus, Hexagon, Orion, Pentagon, Okta, Orion, Hexagon, Rhombus, Quasar. Ten Vegas stand in front. The warm side has ranks 1 and 2, and begins. The players take turns to move one piece. A piece that lands on an enemy captures it, and only the Orion jumps over others. A piece’s shade has no effect on play.',
    rules: [
      {
        title: 'Catch the Okta',
        figure: 'mate',
        text: 'An attacked Okta is in check, and no move may leave your own so. If nothing can save it, that is checkmate, and its side has lost.',
      },
      {
        title: 'Okta, the king',
        figure: 'K',
        text: 'One cell in any direction, but not into an attack. There is no castling.',
      },
      { title: 'Pentagon, the queen', figure: 'Q', text: 'Any distance along a rank, a file or a diagonal.' },
      { title: 'Quasar, the rook', figure: 'R', text: 'Any distance along a rank or a file.' },
      { title: 'Rhombus, the bishop', figure: 'B', text: 'Any distance along a diagonal.' },
      { title: 'Orion, the knight', figure: 'N', text: 'Leaps two cells one way and one to the side.' },
      {
        title: 'Hexagon',
        figure: 'H',
        text: 'One cell forward, back or diagonally, but never sideways. It captures in the same way.',
      },
      {
        title: 'Vega, the pawn',
        figure: 'P',
        text: 'One cell forward, or two on its first move, over empty cells. It captures one cell diagonally forward. If its double step passes a cell that an enemy Vega attacks, that Vega may capture it there on the very next move. On the last rank it must become another piece, but not an Okta.',
      },
      {
        title: 'Draws',
        text: 'When the side to move has no move and is not in check; when a position stands for the third time; after fifty moves each with no capture or Vega move; when too little is left to mate with (a lone Hexagon is enough); or by agreement.',
      },
    ],
  },
  {
    lead: 'Шахматы для двоих на доске 10×10, навеянные оп-артом Виктора Вазарели. Если вы играете в шахматы, выучить придётся только одну фигуру — Хексагон.',
    setup:
      'В заднем ряду у обеих сторон от a до j стоят Квасар, Ромбус, Хексагон, Орион, Пентагон, Окта, Орион, Хексагон, Ромбус, Квасар. Перед ними — десять Вег. Тёплые занимают ряды 1 и 2 и начинают, дальше игроки ходят по очереди. Встав на клетку с чужой фигурой, вы снимаете её с доски. Через фигуры прыгает только Орион. Оттенок фигуры на игру не влияет.',
    rules: [
      {
        title: 'Поймайте Окту',
        figure: 'mate',
        text: 'Нападение на Окту — это шах, и оставлять свою под шахом нельзя. Если спасти её нечем, это мат и поражение.',
      },
      { title: 'Окта — король', figure: 'K', text: 'На одну клетку в любую сторону, но не под удар. Рокировки нет.' },
      { title: 'Пентагон — ферзь', figure: 'Q', text: 'На любое расстояние по горизонтали, вертикали или диагонали.' },
      { title: 'Квасар — ладья', figure: 'R', text: 'На любое расстояние по горизонтали или вертикали.' },
      { title: 'Ромбус — слон', figure: 'B', text: 'На любое расстояние по диагонали.' },
      { title: 'Орион — конь', figure: 'N', text: 'Буквой «Г»: две клетки прямо и одна вбок.' },
      {
        title: 'Хексагон',
        figure: 'H',
        text: 'На одну клетку вперёд, назад или по диагонали, но не вбок. Бьёт так же, как ходит.',
      },
      {
        title: 'Вега — пешка',
        figure: 'P',
        text: 'На клетку вперёд, а первым ходом и на две, если путь свободен. Бьёт на клетку вперёд по диагонали. Если двойным шагом она прошла клетку, которую бьёт чужая Вега, ответным ходом та может взять её на этой клетке. В последнем ряду обязана стать другой фигурой, только не Октой.',
      },
      {
        title: 'Ничья',
        text: 'Если ходить нечем, а шаха нет; если позиция повторилась в третий раз; после пятидесяти ходов каждой стороны без взятий и ходов Вегой; если фигур не хватает для мата (одного Хексагона хватает); по согласию игроков.',
      },
    ],
  },
);
