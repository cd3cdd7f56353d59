import { messages } from '../../../i18n/messages';
import type { RulesText } from '../../common/rules/text';
import type { Kind } from '../position/pieces';

export type FigureName = Kind | 'start' | 'mate';

export const rulesText = messages<RulesText<FigureName>>(
  {
    lead: 'Chess for two on a board of 10×10, after the op art of Victor Vasarely. If you play chess, you have only one piece to learn: the Hexagon.',
    addedTag: 'Our rule',
    legend:
      'Our source is the description of “Vasarely Chess Set 2.0”. It moves the pieces by the rules of their chess twins and leaves the rest unsaid. We filled the gaps from chess, and gave each such rule a coloured tag.',
    chapters: [
      {
        title: 'The game',
        rules: [
          {
            title: 'The setup',
            figure: 'start',
            text: 'Each side has twenty pieces on its two nearest ranks: ten Vegas, two each of Quasars, Rhombuses, Hexagons and Orions, one Pentagon and one Okta. From left to right, the first rank is Quasar, Rhombus, Hexagon, Orion, Pentagon, Okta, Orion, Hexagon, Rhombus, Quasar. The Vegas fill the second.',
            added:
              'We read “left to right” from the warm side for both players. So the back ranks mirror each other, and the Oktas face each other on the f file.',
          },
          {
            title: 'Warm against cool',
            text: 'The side with the warm colours begins, and the players take turns to move one piece. A piece that lands on an enemy captures it. Each side is set out as a gradient, its colours shading into one another along the rank.',
            added:
              'Here the gradient lasts all game: a piece takes the shade of the file that it stands on, so it changes colour as it moves. Warm stays warm and cool stays cool, and the shade has no effect on play.',
          },
          {
            title: 'Catch the Okta',
            figure: 'mate',
            text: 'An attacked Okta is in check. If nothing can save it from capture on the next move, that is checkmate, and its side has lost. Here the Quasar gives mate in one move.',
            added: 'No piece may make a move that leaves its own Okta attacked.',
          },
        ],
      },
      {
        title: 'The pieces',
        rules: [
          {
            title: 'Hexagon',
            figure: 'H',
            text: 'The six-sided piece is the one that chess lacks. It moves one cell forward, back or diagonally, but never sideways.',
            added: 'It captures in the same way.',
          },
          {
            title: 'Okta, the king',
            figure: 'K',
            text: 'The octagon, to which we gave a crown, steps one cell in any direction, but not onto a cell that an enemy attacks.',
            added: 'There is no castling.',
          },
          {
            title: 'Pentagon, the queen',
            figure: 'Q',
            text: 'The pentagon, to which we gave a star, goes any distance along a rank, a file or a diagonal. It cannot jump over pieces.',
          },
          {
            title: 'Quasar, the rook',
            figure: 'R',
            text: 'The square goes any distance along a rank or a file. It cannot jump over pieces.',
          },
          {
            title: 'Rhombus, the bishop',
            figure: 'B',
            text: 'The rhombus goes any distance along a diagonal. It cannot jump over pieces.',
          },
          {
            title: 'Orion, the knight',
            figure: 'N',
            text: 'The oval leaps two cells one way and one to the side. It is the only piece that jumps over others.',
          },
          {
            title: 'Vega, the pawn',
            figure: 'P',
            text: 'The cylinder, which is a circle from above, steps one cell forward, or two on its first move. It captures one cell diagonally forward. On the last rank it becomes any piece but an Okta.',
            added:
              'It may not stay a Vega there. Its double step needs both cells empty, and if it passes a cell that an enemy Vega attacks, that Vega may capture it en passant on the very next move.',
          },
        ],
      },
      {
        title: 'Draws and options',
        rules: [
          {
            title: 'Draws',
            added:
              'The game is drawn at once by stalemate, by the third repetition of a position, after fifty moves each with no capture or Vega move, or when too little is left to mate with. A lone Hexagon can mate, so with it play goes on. Running out of time is a draw if the opponent has nothing that could mate. The players may also agree to a draw.',
          },
          {
            title: 'Options',
            added:
              'You can play without en passant, or from a rotated start, in which each player reads the first rank from their own left.',
          },
        ],
      },
      {
        title: 'What the engine has learned',
        text: 'This comes from its games against itself. Between people things may go otherwise.',
        rules: [
          {
            title: 'What the pieces are worth',
            text: 'Counted in Vegas, a Hexagon is worth about 2, an Orion 3, a Rhombus 3½, a Quasar 5 and a Pentagon 11. So a Pentagon is a match for two Quasars.',
          },
          {
            title: 'The sides are level',
            text: 'The first move gives next to nothing. The warm side takes about half of the points, with either option or with none, and about a third of the games are drawn.',
          },
          {
            title: 'The first moves',
            text: 'Advance the middle Vegas two cells: g4, f4, e4 and d4 are as good as each other. The engine makes them all in one order or another, puts its Okta on g2 early, and brings an Orion to e3.',
          },
        ],
      },
      {
        title: 'About the game',
        text: 'Its board and rules draw on three games: Capablanca’s chess, ordinary chess, and Vasarely’s own chess. The pieces have the shapes that the painter worked with, and their names come from his pictures and from his two languages, French and Hungarian. We do not know who devised it. The board and pieces here are our own drawings, not Vasarely’s.',
        rules: [],
      },
    ],
  },
  {
    lead: 'Шахматы для двоих на доске 10×10, навеянные оп-артом Виктора Вазарели. Если вы играете в шахматы, выучить придётся только одну фигуру — Хексагон.',
    addedTag: 'Наше правило',
    legend:
      'Наш источник — описание игры «Vasarely Chess Set 2.0». Фигуры в нём ходят по правилам своих шахматных двойников, а об остальном не сказано. Пробелы мы восполнили по обычным шахматам и пометили цветным ярлыком.',
    chapters: [
      {
        title: 'Игра',
        rules: [
          {
            title: 'Расстановка',
            figure: 'start',
            text: 'У каждой стороны двадцать фигур в двух ближних рядах: десять Вег, по два Квасара, Ромбуса, Хексагона и Ориона, один Пентагон и одна Окта. В первом ряду слева направо стоят Квасар, Ромбус, Хексагон, Орион, Пентагон, Окта, Орион, Хексагон, Ромбус, Квасар. Второй ряд целиком отдан Вегам.',
            added:
              '«Слева направо» мы для обоих игроков считаем со стороны тёплых. Поэтому фигуры стоят зеркально, а Окты — друг против друга на вертикали f.',
          },
          {
            title: 'Тёплые против холодных',
            text: 'Начинает тот, у кого фигуры тёплых оттенков, дальше игроки ходят по очереди. Встав на клетку с фигурой соперника, вы снимаете её с доски. Каждая сторона выстроена по градиенту: вдоль ряда один оттенок переходит в другой.',
            added:
              'У нас градиент сохраняется всю партию: фигура принимает оттенок вертикали, на которой стоит, и потому на ходу меняет цвет. Тёплая остаётся тёплой, холодная — холодной, а на игру оттенок не влияет.',
          },
          {
            title: 'Поймайте Окту',
            figure: 'mate',
            text: 'Нападение на Окту называется шахом. Если от взятия следующим ходом её уже не спасти, это мат и поражение. На рисунке Квасар ставит мат в один ход.',
            added: 'Никакой фигурой нельзя пойти так, чтобы своя Окта осталась под ударом.',
          },
        ],
      },
      {
        title: 'Фигуры',
        rules: [
          {
            title: 'Хексагон',
            figure: 'H',
            text: 'Шестиугольник — единственная фигура, которой нет в обычных шахматах. Ходит на одну клетку вперёд, назад или по диагонали, но не вбок.',
            added: 'Бьёт он так же, как ходит.',
          },
          {
            title: 'Окта — король',
            figure: 'K',
            text: 'Восьмиугольник (у нас он с короной) ходит на одну клетку в любую сторону, но не под удар чужой фигуры.',
            added: 'Рокировки нет.',
          },
          {
            title: 'Пентагон — ферзь',
            figure: 'Q',
            text: 'Пятиугольник (у нас он со звездой) ходит на любое расстояние по горизонтали, вертикали или диагонали. Через фигуры не прыгает.',
          },
          {
            title: 'Квасар — ладья',
            figure: 'R',
            text: 'Квадрат ходит на любое расстояние по горизонтали или вертикали. Через фигуры не прыгает.',
          },
          {
            title: 'Ромбус — слон',
            figure: 'B',
            text: 'Ромб ходит на любое расстояние по диагонали. Через фигуры не прыгает.',
          },
          {
            title: 'Орион — конь',
            figure: 'N',
            text: 'Овал ходит буквой «Г»: две клетки прямо и одна вбок. Только он умеет перепрыгивать через другие фигуры.',
          },
          {
            title: 'Вега — пешка',
            figure: 'P',
            text: 'Цилиндр (сверху он выглядит кругом) ходит на одну клетку вперёд, а первым ходом — и на две. Бьёт на одну клетку вперёд по диагонали. В последнем ряду Вега становится любой фигурой, только не Октой.',
            added:
              'Остаться там Вегой нельзя. Для хода на две клетки обе должны быть свободны, а если первую из них бьёт Вега соперника, ответным ходом она может взять вашу на проходе.',
          },
        ],
      },
      {
        title: 'Ничья и варианты',
        rules: [
          {
            title: 'Ничья',
            added:
              'Партия сразу заканчивается вничью при пате, при троекратном повторении позиции, после пятидесяти ходов каждой стороны без взятий и ходов Вегой, а также когда фигур для мата не хватает. С одним Хексагоном мат возможен, поэтому игра продолжается. Если у вас истекло время, а сопернику нечем поставить мат, это тоже ничья. На ничью можно и согласиться.',
          },
          {
            title: 'Варианты',
            added:
              'Можно играть без взятия на проходе или с повёрнутой расстановкой, когда каждый игрок выстраивает первый ряд от своей левой руки.',
          },
        ],
      },
      {
        title: 'Что выяснил движок',
        text: 'Это выводы из его партий с самим собой. У людей может выйти иначе.',
        rules: [
          {
            title: 'Сколько стоят фигуры',
            text: 'Если считать в Вегах, Хексагон стоит около 2, Орион — 3, Ромбус — 3½, Квасар — 5, а Пентагон — 11. Значит, Пентагон не уступает двум Квасарам.',
          },
          {
            title: 'Шансы равны',
            text: 'Право первого хода почти ничего не даёт. Тёплые набирают около половины очков и в обычной игре, и в обоих вариантах, а вничью кончается примерно треть партий.',
          },
          {
            title: 'Первые ходы',
            text: 'Двигайте центральные Веги на две клетки: ходы g4, f4, e4 и d4 равноценны. Движок делает их все в том или ином порядке, рано ставит Окту на g2 и выводит Ориона на e3.',
          },
        ],
      },
      {
        title: 'Об игре',
        text: 'Доской и правилами она обязана трём играм: шахматам Капабланки, обычным шахматам и шахматам самого Вазарели. Формы фигур — те, с которыми работал художник, а названия взяты из его картин и двух его языков, французского и венгерского. Кто придумал игру, нам неизвестно. Доску и фигуры нарисовали мы сами, это не работы Вазарели.',
        rules: [],
      },
    ],
  },
);
