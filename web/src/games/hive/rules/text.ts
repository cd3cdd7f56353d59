import { messages } from '../../../i18n/messages';
import type { RulesText } from '../../common/rules/text';
import type { Kind } from '../position/pieces';

export type FigureName = Kind | 'goal' | 'placing' | 'oneHive' | 'gate';

export const rulesText = messages<RulesText<FigureName>>(
  {
    lead: 'John Yianni’s game for two has no board. The players lay twenty-two six-sided insects edge to edge, and the hive that they build is the field of battle.',
    addedTag: 'Beyond our source',
    legend:
      'Our source is Dmitry Skiryuk’s short account of the game. What we took instead from the published rules and from online play has a coloured tag.',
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
            text: 'The players take turns. On yours, place a piece from your hand or move one of your pieces on the table. The first two pieces go side by side; after that, a new piece must touch yours and none of your opponent’s. If you can neither place nor move, you pass.',
            added:
              'White begins. Each side has a Queen Bee, two Spiders, two Beetles, three Grasshoppers and three Soldier Ants.',
          },
          {
            title: 'The queen comes early',
            text: 'Place your Queen Bee in one of your first four turns.',
            added: 'Until she is on the table, none of your pieces may move.',
          },
          {
            title: 'The one-hive rule',
            figure: 'oneHive',
            text: 'The pieces on the table always form one group, and no move may break it in two. This ant alone joins the two halves, so it is pinned.',
            added: 'It may not move even to a cell that would join them again.',
          },
          {
            title: 'The sliding rule',
            figure: 'gate',
            text: 'A piece slides along the table, and cannot squeeze through a gap narrower than itself. So one that has five neighbours is stuck, unless it is a Grasshopper or a Beetle.',
            added: 'Two pieces are enough to make such a gate, and it bars the way in as well as the way out.',
            differs:
              'Our source frees the Beetle from this rule altogether. We follow the published rules: a Beetle cannot step from ground to ground through a gate, nor pass between two stacks that are both higher than the cell that it leaves and the cell that it enters.',
          },
        ],
      },
      {
        title: 'The insects',
        rules: [
          { title: 'Queen Bee', figure: 'Q', text: 'Slides one step. That is little, but it can undo a whole attack.' },
          {
            title: 'Spider',
            figure: 'S',
            text: 'Slides exactly three steps in one direction, touching the hive at each. It never comes back to a cell where it has been in this move.',
            added: '“In one direction” means with no turning back. The way may bend as the edge of the hive does.',
          },
          {
            title: 'Beetle',
            figure: 'B',
            text: 'Takes one step, and can climb onto the hive, walk on top of it and drop into a closed hole. A piece under it cannot move. All four Beetles may stand on one another. A new Beetle is placed like any piece, and never on top.',
            added: 'A stack has the colour of its top piece.',
          },
          {
            title: 'Grasshopper',
            figure: 'G',
            text: 'Jumps in a straight line over one piece or more, to the first empty cell. It cannot clear a gap, but it can land in a closed hole.',
          },
          {
            title: 'Soldier Ant',
            figure: 'A',
            text: 'Slides round the hive as far as it likes, in one direction.',
            added: 'It does not turn back either, and it cannot end where it began.',
          },
        ],
      },
      {
        title: 'Options',
        text: 'Choose any of these when you start a game.',
        rules: [
          {
            title: 'Mosquito',
            figure: 'M',
            added:
              'Moves as any piece that it touches, of either colour; here, as a Grasshopper. Beside a Pillbug it can throw too. On top of the hive it is a Beetle until it comes down. If it touches only another Mosquito, it cannot move.',
          },
          {
            title: 'Ladybug',
            figure: 'L',
            added: 'Takes exactly three steps: up onto the hive, one along the top, and down to an empty cell.',
          },
          {
            title: 'Pillbug',
            figure: 'P',
            added:
              'Slides one step, or stays put and throws a neighbour of either colour over its back to an empty cell beside it. It may throw while it is pinned, but not while it is covered, and not through a gate of two stacks. It cannot throw a piece that is in a stack, holds the hive together, or has just moved. A piece thrown by the opponent can neither move nor throw on its next turn.',
          },
          { title: 'Tournament opening', added: 'Neither player may place the Queen Bee first.' },
        ],
      },
      {
        title: 'What the engine has learned',
        text: 'This comes from its games against itself. Between people things may go otherwise.',
        rules: [
          {
            title: 'White has an edge',
            text: 'White takes about 58 points in 100 in the base game, and as many with the tournament opening, the Mosquito, the Ladybug or all three extra insects. With the Pillbug alone it takes about 53. A third of base games are drawn, but only one in seven with all three extras.',
          },
          {
            title: 'The first piece',
            text: 'In the base game start with a Beetle or a Grasshopper. An Ant is the worst choice, since the first piece is usually pinned for long. With all three extras start with the Pillbug, and not with the Queen Bee.',
          },
        ],
      },
      {
        title: 'About the game',
        rules: [
          {
            title: 'How it came to be',
            text: 'At eighteen, the Englishman John Yianni saw a film in which two old friends each brought half a chessboard to the park. He wondered whether chess needed a board at all, and tried square cards of kings and dragons, laid together like dominoes. Eighteen years later he made them six-sided and gave them insects, and the game became Hive. He and his friends finished the first thousand sets by hand, from plywood. Since the third edition the tiles have been Bakelite, and there is a black-and-white set called Carbon.',
          },
          {
            title: 'This edition',
            text: 'Hive is published by Gen42, with whom we have no connection. The insects here are our own drawings. The small number on a tile tells like pieces apart in the move list: wA2 is White’s second Soldier Ant.',
          },
        ],
      },
    ],
  },
  {
    lead: 'В игре Джона Янни нет доски. Двое игроков выкладывают двадцать две шестиугольные фишки с насекомыми вплотную друг к другу, и полем боя становится сам улей.',
    addedTag: 'Нет в источнике',
    legend:
      'Наш источник — краткое описание игры, которое составил Дмитрий Скирюк. Всё, что мы взяли не из него, а из официальных правил и практики игры в сети, помечено цветным ярлыком.',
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
            text: 'Ходят по очереди. За ход вы выкладываете фишку из запаса или передвигаете свою фишку на столе. Первые две фишки кладут рядом, а дальше новая фишка должна касаться ваших и не касаться чужих. Если нечего выложить и нечем пойти, ход пропускают.',
            added:
              'Начинают белые. У каждого игрока Королева улья, два Паука, два Жука, три Кузнечика и три Муравья-солдата.',
          },
          {
            title: 'Не медлите с Королевой',
            text: 'Королеву улья нужно выложить не позже своего четвёртого хода.',
            added: 'Пока её нет на столе, ваши фишки не ходят.',
          },
          {
            title: 'Правило единого улья',
            figure: 'oneHive',
            text: 'Фишки на столе всегда составляют одно целое, и разрывать его нельзя. На рисунке две половины улья держатся только на Муравье, поэтому он связан.',
            added: 'Ему нельзя пойти даже туда, где он соединил бы их снова.',
          },
          {
            title: 'Правило скольжения',
            figure: 'gate',
            text: 'Фишка скользит по столу и не может протиснуться в слишком узкий проход. Поэтому фишка с пятью соседями заперта — если только это не Кузнечик и не Жук.',
            added: 'Чтобы получились такие ворота, хватает двух фишек. Через них нельзя ни выйти, ни войти.',
            differs:
              'В источнике это правило Жука не касается вовсе. Мы следуем официальным правилам: по столу Жук сквозь ворота не проходит, а наверху не проходит между двумя стопками, если обе выше и того места, откуда он шагает, и того, куда.',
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
          {
            title: 'Паук',
            figure: 'S',
            text: 'Скользит ровно на три шага в одном направлении, всё время касаясь улья. На место, где он за этот ход уже побывал, Паук не возвращается.',
            added: '«В одном направлении» значит «не поворачивая назад»: путь может изгибаться вслед за краем улья.',
          },
          {
            title: 'Жук',
            figure: 'B',
            text: 'Делает один шаг, зато умеет залезать на улей, ходить поверху и спускаться даже в закрытую лунку. Фишка под ним ходить не может. В одной стопке могут оказаться все четыре Жука. Из запаса Жука выкладывают, как любую фишку: сразу наверх нельзя.',
            added: 'Цвет стопки определяет верхняя фишка.',
          },
          {
            title: 'Кузнечик',
            figure: 'G',
            text: 'Прыгает по прямой через одну или несколько фишек на первое свободное место. Через пустоту он не перелетит, зато попадёт и в закрытую лунку.',
          },
          {
            title: 'Муравей-солдат',
            figure: 'A',
            text: 'Скользит вокруг улья в одном направлении так далеко, как захочет.',
            added: 'Он тоже не поворачивает назад, а закончить ход там, где начал, не может.',
          },
        ],
      },
      {
        title: 'Варианты',
        text: 'Любой из них можно включить перед партией.',
        rules: [
          {
            title: 'Комар',
            figure: 'M',
            added:
              'Ходит как любая фишка, которой касается, своя или чужая; на рисунке — как Кузнечик. Рядом с Мокрицей умеет и переносить фишки. Забравшись на улей, остаётся Жуком, пока не спустится. Если рядом только другой Комар, ходить не может.',
          },
          {
            title: 'Божья коровка',
            figure: 'L',
            added: 'Делает ровно три шага: на улей, по его верху и вниз, на свободное место.',
          },
          {
            title: 'Мокрица',
            figure: 'P',
            added:
              'Скользит на один шаг или, оставаясь на месте, переносит через себя соседнюю фишку любого цвета на свободное место рядом. Связанная Мокрица переносить может, накрытая — нет; мешают ей и ворота из двух стопок. Нельзя переносить фишку, которая лежит в стопке, скрепляет улей или только что переместилась. Фишка, которую перенёс соперник, в следующий ход не ходит и не переносит.',
          },
          { title: 'Турнирное начало', added: 'Никто не может выложить Королеву улья первой фишкой.' },
        ],
      },
      {
        title: 'Что выяснил движок',
        text: 'Это выводы из его партий с самим собой. У людей может выйти иначе.',
        rules: [
          {
            title: 'У белых перевес',
            text: 'В базовой игре белые набирают около 58 очков из 100. Столько же — с турнирным началом, с Комаром, с Божьей коровкой и со всеми тремя дополнениями сразу, а с одной Мокрицей — около 53. В базовой игре вничью кончается каждая третья партия, со всеми дополнениями — лишь каждая седьмая.',
          },
          {
            title: 'Первая фишка',
            text: 'В базовой игре начинайте с Жука или Кузнечика. Хуже всего начать с Муравья: первая фишка обычно надолго остаётся связанной. Со всеми дополнениями лучше всего начать с Мокрицы, а хуже всего — с Королевы улья.',
          },
        ],
      },
      {
        title: 'Об игре',
        rules: [
          {
            title: 'Как она появилась',
            text: 'В восемнадцать лет англичанин Джон Янни увидел фильм, где два старых друга носили в парк по половине шахматной доски, и решил проверить, нужна ли шахматам доска вообще. Сначала у него получилось нечто вроде домино из квадратных карточек с королями и драконами. Лишь ещё через восемнадцать лет карточки стали шестиугольными, на них поселились насекомые, а игра получила имя «Улей». Первую тысячу наборов Янни с женой и друзьями мастерил вручную из фанеры. С третьего тиража фишки бакелитовые; есть и чёрно-белый набор Carbon.',
          },
          {
            title: 'Наша версия',
            text: '«Улей» издаёт компания Gen42, мы с ней не связаны. Насекомых мы нарисовали сами. Маленькая цифра на фишке помогает найти её по записи хода: wA2 — второй белый Муравей-солдат.',
          },
        ],
      },
    ],
  },
);
