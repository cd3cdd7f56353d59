import { messages } from '../../../i18n/messages';
import type { RuleSheetText } from '../../common/sheets/set';
import type { FigureName } from '../rules/text';

export const sheetText = messages<RuleSheetText<FigureName | 'three'>>(
  {
    lead: 'A game for two. Four giants invade the land of Dao, and twenty-five riders defend it. The sides have different pieces and different aims, and nothing is ever captured.',
    setup:
      'The red line encloses the Country, and the green one its capital, Dao. Put a rider on each cell of Dao, and a giant in each corner of the board. A giant covers four cells. A rider takes one, on the ground or on a giant’s back, and two riders never share a cell. The giants move first, and the players take turns.',
    rules: [
      {
        title: 'The giants win',
        figure: 'conquest',
        text: 'As soon as one of them stands wholly inside Dao.',
      },
      {
        title: 'The riders win',
        figure: 'held',
        text: 'A giant with four riders on it is held: it can neither step nor throw until one of them leaves. The riders win as soon as all four giants are held, or when the giants have nothing that they can do.',
      },
      {
        title: 'Giants: one steps…',
        figure: 'step',
        text: 'A giant steps one cell up, down, left or right, but never onto another giant. It carries the riders on its back along, and flings those in its way into the air.',
      },
      {
        title: '…or one throws',
        figure: 'toss',
        text: 'Instead of stepping, a giant may throw one rider off its back. The giants’ player puts each thrown or flung rider on any free cell of the Country. It may be in Dao, but not on a giant.',
      },
      {
        title: 'Riders: three move',
        figure: 'three',
        text: 'Three different riders move in each turn, and fewer only if no other can. A rider may get onto a giant, move about on its back and get off again. It may leave the Country.',
      },
      {
        title: 'Each steps or jumps',
        figure: 'jumps',
        text: 'A rider steps one cell up, down, left or right. Or it jumps over a neighbouring rider, in one of those directions, to the free cell just beyond. It may jump again and again, turn corners and stop at any point, but never come back to the cell where it began. Height makes no difference.',
      },
      {
        title: 'Draws',
        text: 'The game is drawn when a position stands for the third time at the start of a turn, after 200 rounds, or by agreement.',
      },
    ],
  },
  {
    lead: 'Игра для двоих. Четыре великана вторгаются в страну Дао, двадцать пять всадников её защищают. У сторон разные фигуры и разные цели, а с доски никого не снимают.',
    setup:
      'Красным обведена Страна, зелёным — её столица Дао. Поставьте по всаднику на каждую клетку Дао и по великану в каждый угол доски. Великан занимает четыре клетки. Всадник занимает одну — на земле или на спине великана; вдвоём на одной клетке всадники не стоят. Начинают великаны, дальше ходят по очереди.',
    rules: [
      {
        title: 'Великаны побеждают',
        figure: 'conquest',
        text: 'Как только один из них целиком войдёт в Дао.',
      },
      {
        title: 'Всадники побеждают',
        figure: 'held',
        text: 'Великан с четырьмя седоками обездвижен: он не шагает и не сбрасывает, пока один из них не слезет. Всадники побеждают, как только обездвижены все четыре великана или великанам нечем ходить.',
      },
      {
        title: 'Великаны: один шагает…',
        figure: 'step',
        text: 'Великан шагает на одну клетку вверх, вниз, влево или вправо, но не на другого великана. Своих седоков он несёт с собой, а всадников на пути подбрасывает в воздух.',
      },
      {
        title: '…или сбрасывает',
        figure: 'toss',
        text: 'Вместо шага великан может сбросить со спины одного всадника. Сброшенных и подброшенных всадников игрок за великанов ставит на любые свободные клетки Страны. Можно и в Дао, но не на великана.',
      },
      {
        title: 'Всадники: ходят трое',
        figure: 'three',
        text: 'За ход передвигают трёх разных всадников; меньше — только если больше пойти некому. Всадник может забраться на великана, ходить по его спине и спуститься. Выходить из Страны можно.',
      },
      {
        title: 'Шаг или прыжки',
        figure: 'jumps',
        text: 'Всадник шагает на одну клетку вверх, вниз, влево или вправо. Или прыгает в тех же направлениях через соседнего всадника на свободную клетку сразу за ним. Можно прыгать много раз подряд, поворачивать и остановиться когда угодно, но не возвращаться на исходную клетку. Высота не мешает.',
      },
      {
        title: 'Ничья',
        text: 'Если позиция в третий раз возникла в начале хода, если сыграно 200 раундов или по согласию игроков.',
      },
    ],
  },
);
