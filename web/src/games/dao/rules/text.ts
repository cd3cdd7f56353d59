import { messages } from '../../../i18n/messages';
import type { RulesText } from '../../common/rules/RulesPage';
import type { FigureName } from './Rules';

export const rulesText = messages<RulesText<FigureName>>(
  {
    lead: 'The name means “the conquest of the land of Dao”. Four giants invade it, and twenty-five riders defend it. The sides have different pieces and different aims, and nothing is ever captured.',
    addedTag: 'Our reconstruction',
    chapters: [
      {
        title: 'The game',
        rules: [
          {
            title: 'The land',
            figure: 'start',
            text: 'The red outline is the Country, and the green one is Dao, its capital. A giant, drawn as a beetle, covers four cells. A rider, drawn as an ant, takes one, on the ground or on a giant’s back. The giants move first.',
            added: 'The source’s picture is lost, so the size of the zones and the starting places are ours.',
          },
          {
            title: 'The giants’ aim',
            figure: 'conquest',
            text: 'The giants win as soon as one of them stands wholly inside Dao.',
          },
          {
            title: 'The riders’ aim',
            figure: 'held',
            text: 'Four riders on a giant hold it, until one of them leaves. The riders win by holding all four giants at once.',
            added: 'They win even in the middle of their turn, and also when the giants have nothing that they can do.',
          },
        ],
      },
      {
        title: 'The giants’ turn',
        text: 'One giant that is not held either steps or throws.',
        rules: [
          {
            title: 'Step',
            figure: 'step',
            text: 'A giant steps one cell up, down, left or right, but not onto another giant. It carries the riders on its back along, and flings those in its way into the air.',
          },
          {
            title: 'Throw',
            figure: 'toss',
            text: 'Instead of stepping, a giant may throw one rider off its back. Every rider in the air then lands on a free cell of the Country.',
            added: 'The giants’ player picks that cell. It may be in Dao, but not on a giant.',
          },
        ],
      },
      {
        title: 'The riders’ turn',
        text: 'Three different riders move, one after another; fewer only if no other can.',
        rules: [
          {
            title: 'Step or jump',
            figure: 'jumps',
            text: 'A rider steps one cell up, down, left or right, or jumps over a neighbouring rider to the free cell beyond. Jumps can be chained, turn corners and stop anywhere but at their start. Giants are no obstacle: that is how riders get onto them. Riders may leave the Country.',
            added: 'Each of the three may jump, and height makes no difference to a jump.',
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
              'The game is drawn when a position stands for the third time at the start of a turn, or after 200 rounds.',
          },
          {
            title: 'Other readings',
            text: 'The source can be read in other ways, and you can play those too. With “Single jump”, a turn is three riders’ steps or one rider’s chain of jumps. With “Held giants throw”, a held giant cannot step but may still throw. Both help the giants.',
          },
          {
            title: 'Where the rules come from',
            text: 'We know of only one description of the game, and do not know who devised it. Whatever it leaves unsaid is marked above. If you have the original diagram, set its zones and pieces in the position editor and play exactly that.',
          },
        ],
      },
    ],
  },
  {
    lead: 'Название означает «завоевание страны Дао». Четыре великана вторгаются в неё, двадцать пять всадников её защищают. У сторон разные фигуры и разные цели, а с доски никого не снимают.',
    addedTag: 'Наша реконструкция',
    chapters: [
      {
        title: 'Игра',
        rules: [
          {
            title: 'Поле',
            figure: 'start',
            text: 'Красным обведена Страна всадников, зелёным — её столица Дао. Великан (у нас это жук) занимает четыре клетки. Всадник (муравей) занимает одну — на земле или на спине великана. Первыми ходят великаны.',
            added: 'Рисунок из источника утрачен, поэтому границы и начальную расстановку мы восстановили сами.',
          },
          {
            title: 'Цель великанов',
            figure: 'conquest',
            text: 'Великаны побеждают, как только один из них целиком войдёт в Дао.',
          },
          {
            title: 'Цель всадников',
            figure: 'held',
            text: 'Великан, которого оседлали четыре всадника, остановлен, пока хотя бы один из них не слезет. Всадники побеждают, когда остановлены все четыре великана одновременно.',
            added: 'Победа засчитывается и посреди хода, а ещё — если великанам нечем ходить.',
          },
        ],
      },
      {
        title: 'Ход великанов',
        text: 'Один из свободных великанов либо шагает, либо сбрасывает всадника.',
        rules: [
          {
            title: 'Шаг',
            figure: 'step',
            text: 'Великан шагает на одну клетку вверх, вниз, влево или вправо, но не на другого великана. Своих седоков он несёт с собой, а всадников, оказавшихся на пути, подбрасывает в воздух.',
          },
          {
            title: 'Сброс',
            figure: 'toss',
            text: 'Вместо шага великан может сбросить со спины одного всадника. Каждый, кто оказался в воздухе, падает на свободную клетку Страны.',
            added: 'Клетку выбирает тот, кто играет за великанов. Упасть можно и в Дао, но не на великана.',
          },
        ],
      },
      {
        title: 'Ход всадников',
        text: 'Один за другим ходят три разных всадника; меньше — только если больше пойти некому.',
        rules: [
          {
            title: 'Шаг или прыжок',
            figure: 'jumps',
            text: 'Всадник шагает на одну клетку вверх, вниз, влево или вправо либо перепрыгивает через соседнего всадника на свободную клетку за ним. Прыгать можно много раз подряд, поворачивать и останавливаться где угодно, кроме исходной клетки. Великаны всадникам не помеха — так на них и забираются. Выходить за пределы Страны можно.',
            added: 'Прыгать может каждый из трёх всадников, и высота прыжку не мешает.',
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
              'Партия заканчивается вничью, если позиция в третий раз возникла в начале хода или сыграно 200 раундов.',
          },
          {
            title: 'Другие прочтения',
            text: 'Источник можно понять и иначе — эти варианты тоже доступны. «Один прыжок»: за ход либо шагают три всадника, либо один делает серию прыжков. «Остановленный сбрасывает»: остановленный великан не шагает, но может сбросить всадника. Оба варианта на руку великанам.',
          },
          {
            title: 'Откуда эти правила',
            text: 'Мы знаем лишь одно описание игры, а её автор нам неизвестен. Всё, о чём описание умалчивает, отмечено выше. Если у вас есть исходный рисунок, задайте границы и расстановку в редакторе позиций и играйте точно по нему.',
          },
        ],
      },
    ],
  },
);
