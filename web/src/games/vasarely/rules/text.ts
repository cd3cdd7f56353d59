import { messages } from '../../../i18n/messages';
import type { RulesText } from '../../common/rules/RulesPage';
import type { FigureName } from './Rules';

export const rulesText = messages<RulesText<FigureName>>(
  {
    lead: 'Chess on a board of ten by ten, inspired by the op art of Victor Vasarely. If you play chess, you have only one piece to learn: the Hexagon.',
    addedTag: 'Our rule',
    chapters: [
      {
        title: 'The game',
        rules: [
          {
            title: 'Warm against cool',
            figure: 'start',
            text: 'Each side has twenty pieces. The warm side begins, and the players take turns to move one piece. A piece that lands on an enemy captures it.',
            added: 'The two back ranks mirror each other, so the Oktas face each other on the f file.',
          },
          {
            title: 'Checkmate wins',
            figure: 'mate',
            text: 'An attacked Okta is in check, and no move may leave your own Okta attacked. When there is no way out of check, that is checkmate. Here the Quasar gives it in one move.',
          },
        ],
      },
      {
        title: 'The pieces',
        rules: [
          {
            title: 'Hexagon',
            figure: 'H',
            text: 'The one piece that chess lacks, drawn as a cube. It moves and captures one cell forward, back or diagonally, but never sideways.',
          },
          {
            title: 'Okta, the king',
            figure: 'K',
            text: 'The octagon with a crown steps one cell in any direction.',
            added: 'There is no castling.',
          },
          {
            title: 'Pentagon, the queen',
            figure: 'Q',
            text: 'The pentagon with a star goes any distance along a rank, a file or a diagonal, as long as the way is clear.',
          },
          { title: 'Quasar, the rook', figure: 'R', text: 'The square goes any distance along a rank or a file.' },
          { title: 'Rhombus, the bishop', figure: 'B', text: 'The rhombus goes any distance along a diagonal.' },
          {
            title: 'Orion, the knight',
            figure: 'N',
            text: 'The oval leaps two cells one way and one to the side. It is the only piece that passes over others.',
          },
          {
            title: 'Vega, the pawn',
            figure: 'P',
            text: 'The circle steps one cell forward, or two from where it starts, and captures one cell diagonally forward. On the last rank it becomes a Pentagon, Quasar, Rhombus, Orion or Hexagon.',
            added:
              'A Vega that steps two cells past an enemy Vega’s attack may be captured en passant, on the very next move.',
          },
        ],
      },
      {
        title: 'Draws and options',
        rules: [
          {
            title: 'Draws',
            text: '',
            added:
              'The game is drawn at once by stalemate, by the third repetition of a position, after fifty moves each with no capture or Vega move, or when too little is left to mate with. A lone Hexagon can mate, so with it play goes on. The players may also agree to a draw.',
          },
          {
            title: 'Options',
            text: '',
            added:
              'You can play without en passant, or from a rotated start, in which each player has the Pentagon on their own left.',
          },
          {
            title: 'Where the rules come from',
            text: 'The game was described as “Vasarely Chess Set 2.0”; we do not know who devised it. That description moves the pieces by the rules of their chess twins and leaves the rest unsaid, so we filled the gaps from chess and marked them above. The board and pieces are our own drawings, not Vasarely’s.',
          },
        ],
      },
    ],
  },
  {
    lead: 'Шахматы на доске десять на десять, навеянные оп-артом Виктора Вазарели. Если вы играете в шахматы, выучить придётся только одну фигуру — Хексагон.',
    addedTag: 'Наше правило',
    chapters: [
      {
        title: 'Игра',
        rules: [
          {
            title: 'Тёплые против холодных',
            figure: 'start',
            text: 'У каждой стороны двадцать фигур. Начинают тёплые, дальше игроки ходят по очереди. Встав на клетку с фигурой соперника, вы снимаете её с доски.',
            added: 'Фигуры расставлены зеркально: Окты стоят друг против друга на вертикали f.',
          },
          {
            title: 'Цель — поставить мат',
            figure: 'mate',
            text: 'Нападение на Окту называется шахом, и оставлять свою Окту под ударом нельзя. Шах, от которого нет защиты, — это мат. На рисунке Квасар ставит мат в один ход.',
          },
        ],
      },
      {
        title: 'Фигуры',
        rules: [
          {
            title: 'Хексагон',
            figure: 'H',
            text: 'Единственная фигура, которой нет в обычных шахматах; похожа на кубик. Ходит и бьёт на одну клетку вперёд, назад или по диагонали, но не вбок.',
          },
          {
            title: 'Окта — король',
            figure: 'K',
            text: 'Восьмиугольник с короной ходит на одну клетку в любую сторону.',
            added: 'Рокировки нет.',
          },
          {
            title: 'Пентагон — ферзь',
            figure: 'Q',
            text: 'Пятиугольник со звездой ходит на любое расстояние по горизонтали, вертикали или диагонали, пока путь свободен.',
          },
          {
            title: 'Квасар — ладья',
            figure: 'R',
            text: 'Квадрат ходит на любое расстояние по горизонтали или вертикали.',
          },
          { title: 'Ромбус — слон', figure: 'B', text: 'Ромб ходит на любое расстояние по диагонали.' },
          {
            title: 'Орион — конь',
            figure: 'N',
            text: 'Овал ходит буквой «Г»: две клетки прямо и одна вбок. Только он умеет перепрыгивать через другие фигуры.',
          },
          {
            title: 'Вега — пешка',
            figure: 'P',
            text: 'Круг ходит на одну клетку вперёд, а с начального места — и на две; бьёт на одну клетку вперёд по диагонали. На последней горизонтали Вега превращается в Пентагон, Квасар, Ромбус, Орион или Хексагон.',
            added:
              'Если Вега прошла через клетку, которую бьёт Вега соперника, ответным ходом её можно взять на проходе.',
          },
        ],
      },
      {
        title: 'Ничья и варианты',
        rules: [
          {
            title: 'Ничья',
            text: '',
            added:
              'Партия сразу заканчивается вничью при пате, при троекратном повторении позиции, после пятидесяти ходов каждой стороны без взятий и ходов Вегой, а также когда фигур для мата не хватает. С одним Хексагоном мат возможен, поэтому игра продолжается. На ничью можно и согласиться.',
          },
          {
            title: 'Варианты',
            text: '',
            added:
              'Можно играть без взятия на проходе или с повёрнутой расстановкой, когда у каждого игрока Пентагон стоит слева от Окты.',
          },
          {
            title: 'Откуда эти правила',
            text: 'Игра описана под названием «Vasarely Chess Set 2.0»; кто её придумал, нам неизвестно. Описание говорит, что фигуры ходят по правилам своих шахматных двойников, а об остальном умалчивает. Пробелы мы восполнили по обычным шахматам и отметили выше. Доску и фигуры нарисовали мы сами, это не работы Вазарели.',
          },
        ],
      },
    ],
  },
);
