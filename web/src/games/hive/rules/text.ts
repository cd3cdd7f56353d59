import { messages } from '../../../i18n/messages';
import type { RulesText } from '../../common/rules/RulesPage';
import type { FigureName } from './Rules';

export const rulesText = messages<RulesText<FigureName>>(
  {
    lead: 'John Yianni’s game for two has no board. The players lay six-sided insects edge to edge, and the hive that they build is the field of battle.',
    addedTag: 'Beyond our source',
    chapters: [
      {
        title: 'The game',
        rules: [
          {
            title: 'Surround the queen',
            figure: 'goal',
            text: 'You win when all six cells round the other Queen Bee are filled. The colour of those pieces does not matter, so take care not to wall in your own queen. If one move surrounds both queens, the game is drawn.',
            added: 'The third repetition of a position is a draw too.',
          },
          {
            title: 'Place or move',
            figure: 'placing',
            text: 'On your turn, place a piece from your hand or move one on the table. The first two pieces go side by side; after that, a new piece must touch yours and none of your opponent’s. If you can neither place nor move, you pass.',
            added:
              'White begins. Each side has a Queen Bee, two Spiders, two Beetles, three Grasshoppers and three Soldier Ants.',
          },
          {
            title: 'The queen comes early',
            text: 'Place your Queen Bee in one of your first four turns.',
            added: 'Until she is on the table, none of your pieces may move.',
          },
          {
            title: 'One hive',
            figure: 'oneHive',
            text: 'The hive must never fall apart. This ant alone joins its two halves, so it is pinned.',
            added: 'It may not move even to a cell that would join them again.',
          },
          {
            title: 'Freedom to slide',
            figure: 'gate',
            text: 'Most pieces slide along the table, always in touch with the hive, and cannot squeeze through a gap narrower than themselves.',
            added:
              'Two pieces are enough to make such a gate. On top of the hive, two stacks higher than both ends of a step bar it in the same way.',
          },
        ],
      },
      {
        title: 'The insects',
        rules: [
          { title: 'Queen Bee', figure: 'Q', text: 'Slides one step. That is little, but it can undo a whole attack.' },
          { title: 'Spider', figure: 'S', text: 'Slides exactly three steps, and never turns back.' },
          {
            title: 'Beetle',
            figure: 'B',
            text: 'Takes one step, and can climb onto the hive, walk on top of it and drop into a hole. A piece under it cannot move.',
            added: 'A stack has the colour of its top piece.',
          },
          {
            title: 'Grasshopper',
            figure: 'G',
            text: 'Jumps in a straight line over one piece or more, to the first empty cell.',
          },
          { title: 'Soldier Ant', figure: 'A', text: 'Slides round the hive as far as it likes.' },
        ],
      },
      {
        title: 'Options',
        text: 'Choose any of these when you start a game. All of them are beyond our source.',
        rules: [
          {
            title: 'Mosquito',
            figure: 'M',
            text: 'Moves as any piece that it touches, of either colour; here, as a Grasshopper. On top of the hive it is a Beetle until it comes down. If it touches only another Mosquito, it cannot move.',
          },
          {
            title: 'Ladybug',
            figure: 'L',
            text: 'Takes exactly three steps: up onto the hive, one along the top, and down to an empty cell.',
          },
          {
            title: 'Pillbug',
            figure: 'P',
            text: 'Slides one step, or stays put and throws a neighbour of either colour over its back to an empty cell beside it. It cannot throw a piece that is in a stack, holds the hive together, or has just moved. A piece thrown by the opponent misses its next turn.',
          },
          { title: 'Tournament opening', text: 'Neither player may place the Queen Bee first.' },
        ],
      },
      {
        title: 'Where the rules come from',
        text: 'Hive was invented by John Yianni and is published by Gen42. Our source is Dmitry Skiryuk’s short account of it; what is marked above comes from the published rules and from online play. The insects are our own drawings.',
        rules: [],
      },
    ],
  },
  {
    lead: 'В игре Джона Йянни нет доски. Двое игроков выкладывают шестиугольные фишки с насекомыми вплотную друг к другу, и полем боя становится сам улей.',
    addedTag: 'Нет в источнике',
    chapters: [
      {
        title: 'Игра',
        rules: [
          {
            title: 'Окружите Королеву',
            figure: 'goal',
            text: 'Вы побеждаете, когда заняты все шесть мест вокруг чужой Королевы улья. Цвет фишек не важен, так что не замуруйте собственную Королеву. Если одним ходом окружены обе — ничья.',
            added: 'Троекратное повторение позиции — тоже ничья.',
          },
          {
            title: 'Выложить или передвинуть',
            figure: 'placing',
            text: 'За ход можно выложить фишку из запаса или передвинуть свою фишку на столе. Первые две фишки кладут рядом, а дальше новая фишка должна касаться ваших и не касаться чужих. Если нечего выложить и нечем пойти, ход пропускают.',
            added:
              'Начинают белые. У каждого игрока Королева улья, два Паука, два Жука, три Кузнечика и три Муравья-солдата.',
          },
          {
            title: 'Не медлите с Королевой',
            text: 'Королеву улья нужно выложить не позже своего четвёртого хода.',
            added: 'Пока её нет на столе, ваши фишки не ходят.',
          },
          {
            title: 'Улей един',
            figure: 'oneHive',
            text: 'Улей нельзя разрывать. Две его половины держатся только на этом Муравье, поэтому он связан.',
            added: 'Ему нельзя пойти даже туда, где он соединил бы их снова.',
          },
          {
            title: 'Свобода движения',
            figure: 'gate',
            text: 'Почти все фишки скользят по столу, не отрываясь от улья, и не могут протиснуться в слишком узкий проход.',
            added:
              'Чтобы закрыть проход, хватает двух фишек. Наверху улья путь так же преграждают две стопки, если они выше и начала, и конца шага.',
          },
        ],
      },
      {
        title: 'Насекомые',
        rules: [
          {
            title: 'Королева улья',
            figure: 'Q',
            text: 'Скользит на один шаг. Немного, но порой этого хватает, чтобы сорвать всю атаку.',
          },
          { title: 'Паук', figure: 'S', text: 'Скользит ровно на три шага, не поворачивая назад.' },
          {
            title: 'Жук',
            figure: 'B',
            text: 'Делает один шаг, зато умеет залезать на улей, ходить поверху и спускаться даже в закрытую лунку. Фишка под ним ходить не может.',
            added: 'Цвет стопки определяет верхняя фишка.',
          },
          {
            title: 'Кузнечик',
            figure: 'G',
            text: 'Прыгает по прямой через одну или несколько фишек на первое свободное место.',
          },
          { title: 'Муравей-солдат', figure: 'A', text: 'Скользит вокруг улья на любое расстояние.' },
        ],
      },
      {
        title: 'Варианты',
        text: 'Любой из них можно включить перед партией. В нашем источнике их нет.',
        rules: [
          {
            title: 'Комар',
            figure: 'M',
            text: 'Ходит как любая фишка, которой касается, своя или чужая; на рисунке — как Кузнечик. Забравшись на улей, остаётся Жуком, пока не спустится. Если рядом только другой Комар, ходить не может.',
          },
          {
            title: 'Божья коровка',
            figure: 'L',
            text: 'Делает ровно три шага: на улей, по его верху и вниз, на свободное место.',
          },
          {
            title: 'Мокрица',
            figure: 'P',
            text: 'Скользит на один шаг или, оставаясь на месте, переносит через себя соседнюю фишку любого цвета на свободное место рядом. Нельзя переносить фишку, которая лежит в стопке, скрепляет улей или только что переместилась. Фишка, которую перенёс соперник, следующий ход пропускает.',
          },
          { title: 'Турнирное начало', text: 'Никто не может выложить Королеву улья первой фишкой.' },
        ],
      },
      {
        title: 'Откуда эти правила',
        text: '«Улей» придумал Джон Йянни, издаёт игру Gen42. Наш источник — краткое описание Дмитрия Скирюка; отмеченное выше взято из официальных правил и практики игры в сети. Насекомых мы нарисовали сами.',
        rules: [],
      },
    ],
  },
);
