import { messages } from '../../../i18n/messages';
import type { RulesText } from '../../common/rules/text';
import { terms } from '../words/terms';

export type FigureName = 'start' | 'conquest' | 'held' | 'step' | 'toss' | 'jumps';

const EDITOR = '/editor/dao';

const otherReadings = ({ options }: typeof terms.en) =>
  Object.values(options).map(({ name, effect, warning }) => ({ title: name, added: `${effect} ${warning}` }));

export const rulesText = messages<RulesText<FigureName>>(
  {
    lead: 'Dao Shi Xiang is a Chinese game for two, and its name means “the conquest of the land of Dao”. Four giants invade that land, and twenty-five riders defend it; or, if you like, beetles raid an anthill. During a game, More offers both looks. The sides have different pieces and different aims, and nothing is ever captured.',
    addedTag: 'Our reading',
    legend:
      'We know of only one description of the game, and it leaves much unsaid. Every rule that we had to settle ourselves has a coloured tag.',
    chapters: [
      {
        title: 'The game',
        rules: [
          {
            title: 'The land',
            figure: 'start',
            text: 'The board is 13×13 and has three zones. The red outline is the Country of the riders, the green one is Dao, its capital, and the rest lies outside. A giant covers four cells. A rider takes one, on the ground or on a giant’s back. The giants move first.',
            added:
              'The source’s picture is lost, so the size of the zones and the starting places are ours: the riders fill a capital of 5×5 in a Country of 9×9, and the giants stand in the corners.',
          },
          {
            title: 'The giants’ aim',
            figure: 'conquest',
            text: 'The giants win when one of them stands wholly inside Dao.',
            added: 'The game ends with that step, and the riders that it flung are not landed.',
          },
          {
            title: 'The riders’ aim',
            figure: 'held',
            text: 'A giant with four riders on it is held. It is free again as soon as one of them leaves. The riders win by holding all four giants at once.',
            added:
              'A held giant cannot throw a rider either. The riders win even in the middle of their turn, and also when the giants have nothing that they can do.',
          },
        ],
      },
      {
        title: 'The giants’ turn',
        text: 'One giant either steps or throws.',
        rules: [
          {
            title: 'Step',
            figure: 'step',
            text: 'A giant steps one cell up, down, left or right. It carries the riders on its back along, and flings those in its way into the air.',
            added: 'Giants block each other: one cannot step onto another.',
          },
          {
            title: 'Throw',
            figure: 'toss',
            text: 'Instead of stepping, a giant may throw one rider off its back. A rider that is thrown or flung lands on any free cell of the Country.',
            added: 'The giants’ player picks that cell. It may be in Dao, but not on a giant.',
          },
        ],
      },
      {
        title: 'The riders’ turn',
        rules: [
          {
            title: 'Three riders move',
            text: 'Three different riders move in each turn. A rider may get onto a giant, move about on its back, and get off again.',
            added:
              'Fewer than three move only if no other rider can. Riders may leave the Country. Two never share a cell.',
          },
          {
            title: 'Step or jump',
            figure: 'jumps',
            text: 'A rider steps one cell up, down, left or right, or jumps over another rider. It may make any number of jumps in a row, but may not come back to the cell where it began, on the way or at the end.',
            added:
              'A jump goes over a neighbour in one of those four directions, to the free cell just beyond. A chain may turn corners and stop at any point. Each of the three riders may jump, and height makes no difference.',
          },
        ],
      },
      {
        title: 'Draws and options',
        text: 'The source can be read in other ways, and you can choose two of them when you start a game.',
        rules: [
          ...otherReadings(terms.en),
          {
            title: 'Draws',
            added:
              'The game is drawn when a position stands for the third time at the start of a turn, or after 200 rounds. The players may also agree to a draw.',
          },
          {
            title: 'If you have the original picture',
            text: 'Set its zones and pieces in the position editor, and play exactly that.',
            link: { href: EDITOR, label: 'Open the position editor' },
          },
        ],
      },
      {
        title: 'What the engine has learned',
        text: 'This comes from its games against itself. Between people things may go otherwise.',
        rules: [
          {
            title: 'Good play favours the riders',
            text: 'The giants are the easier to play, and win more often between the lowest levels. But the riders defend better with skill: at full strength the giants win only about one game in six.',
          },
          {
            title: 'A balanced layout',
            text: 'For an even game, turn on Balanced layout when you start. Dao is then 7×5 and the Country 9×7, and the pieces begin as usual. At full strength the giants won 44 games in 100.',
          },
          {
            title: 'The first turns',
            text: 'The giants’ first step hardly matters. The engine brings several giants up together, and does not march one alone. As the riders it begins by moving a few to the cells just outside Dao.',
          },
        ],
      },
    ],
  },
  {
    lead: '«Дао Ши Сян» — китайская игра для двоих; её название означает «завоевание страны Дао». Четыре великана вторгаются в эту страну, двадцать пять всадников её защищают. Можно представить себе и жуков, напавших на муравейник: вид фигур выбирают во время партии, в меню «Ещё». У сторон разные фигуры и разные цели, а с доски никого не снимают.',
    addedTag: 'Наше прочтение',
    legend:
      'Мы знаем лишь одно описание игры, и о многом оно умалчивает. Всё, что нам пришлось решать самим, помечено цветным ярлыком.',
    chapters: [
      {
        title: 'Игра',
        rules: [
          {
            title: 'Поле',
            figure: 'start',
            text: 'На доске 13×13 три зоны. Красным обведена Страна всадников, зелёным — её столица Дао, остальное лежит за границей. Великан занимает четыре клетки. Всадник занимает одну — на земле или на спине великана. Первыми ходят великаны.',
            added:
              'Рисунок из источника утрачен, поэтому границы и начальную расстановку мы восстановили сами: всадники заполняют столицу 5×5 посреди Страны 9×9, а великаны стоят по углам.',
          },
          {
            title: 'Цель великанов',
            figure: 'conquest',
            text: 'Великаны побеждают, когда один из них целиком войдёт в Дао.',
            added: 'На этом шаге партия кончается, и подброшенных им всадников на доску уже не ставят.',
          },
          {
            title: 'Цель всадников',
            figure: 'held',
            text: 'Великан, на котором сидят четыре всадника, обездвижен. Стоит одному слезть — и он снова свободен. Всадники побеждают, когда обездвижены все четыре великана сразу.',
            added:
              'Сбрасывать всадников обездвиженный великан тоже не может. Победа всадникам засчитывается и посреди хода, а ещё — если великанам нечем ходить.',
          },
        ],
      },
      {
        title: 'Ход великанов',
        text: 'Один из великанов либо шагает, либо сбрасывает всадника.',
        rules: [
          {
            title: 'Шаг',
            figure: 'step',
            text: 'Великан шагает на одну клетку вверх, вниз, влево или вправо. Своих седоков он несёт с собой, а всадников, оказавшихся на пути, подбрасывает в воздух.',
            added: 'Великаны преграждают путь друг другу: шагнуть на другого великана нельзя.',
          },
          {
            title: 'Сброс',
            figure: 'toss',
            text: 'Вместо шага великан может сбросить со спины одного всадника. Сброшенный или подброшенный всадник падает на любую свободную клетку Страны.',
            added: 'Клетку выбирает тот, кто играет за великанов. Упасть можно и в Дао, но не на великана.',
          },
        ],
      },
      {
        title: 'Ход всадников',
        rules: [
          {
            title: 'Ходят трое',
            text: 'За один ход передвигают трёх разных всадников. Всадник может забраться на великана, ходить по его спине и спуститься обратно.',
            added:
              'Меньше трёх ходят, только если больше пойти некому. Выходить за пределы Страны можно. Вдвоём на одной клетке стоять нельзя.',
          },
          {
            title: 'Шаг или прыжок',
            figure: 'jumps',
            text: 'Всадник шагает на одну клетку вверх, вниз, влево или вправо либо прыгает через другого всадника. Прыгать можно сколько угодно раз подряд, только не на исходную клетку — ни по пути, ни в конце.',
            added:
              'Прыгают через соседа в тех же четырёх направлениях, на свободную клетку сразу за ним. Между прыжками можно поворачивать и закончить серию в любой момент. Прыгать может каждый из трёх всадников, и высота прыжку не мешает.',
          },
        ],
      },
      {
        title: 'Ничья и варианты',
        text: 'Источник можно понять и иначе. Два таких прочтения можно включить перед партией.',
        rules: [
          ...otherReadings(terms.ru),
          {
            title: 'Ничья',
            added:
              'Партия заканчивается вничью, если позиция в третий раз возникла в начале хода или сыграно 200 раундов. На ничью можно и согласиться.',
          },
          {
            title: 'Если у вас есть исходный рисунок',
            text: 'Задайте границы и расстановку в редакторе позиции и играйте точно по нему.',
            link: { href: EDITOR, label: 'Открыть редактор позиции' },
          },
        ],
      },
      {
        title: 'Что выяснил движок',
        text: 'Это выводы из его партий с самим собой. У людей может выйти иначе.',
        rules: [
          {
            title: 'При сильной игре перевес у всадников',
            text: 'За великанов играть проще, и на младших уровнях чаще побеждают они. Но с опытом всадники защищаются всё лучше: при игре в полную силу великаны выигрывают лишь примерно каждую шестую партию.',
          },
          {
            title: 'Равные шансы',
            text: 'Чтобы уравнять стороны, включите перед партией «Равные шансы». Тогда Дао занимает 7×5 клеток, Страна — 9×7, а фигуры стоят как обычно. При игре в полную силу великаны выигрывали 44 партии из 100.',
          },
          {
            title: 'Первые ходы',
            text: 'С какого шага начнут великаны, почти не важно. Движок подводит сразу нескольких великанов, а не ведёт одного. За всадников он первым делом выдвигает нескольких на клетки у самых стен Дао.',
          },
        ],
      },
    ],
  },
);
