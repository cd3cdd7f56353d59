import { messages } from '../../../i18n/messages';
import type { ThemeWords } from '../../common/themes';

export const themes = messages<ThemeWords>(
  {
    sacrifice: ['Sacrifice', 'Your first move gives up material.'],
    quiet: ['Quiet move', 'The attack begins with no check or capture.'],
    'discovered-check': ['Discovered check', 'One piece steps aside, and another gives check.'],
    promotion: ['Promotion', 'A Vega reaches the last rank.'],
    capture: ['Capture', 'Your first move takes a piece.'],
    hexagon: ['Hexagon', 'Your Hexagon makes the first move.'],
    okta: ['Okta', 'Your Okta makes the first move.'],
    endgame: ['Endgame', 'At most five pieces are left besides Oktas and Vegas.'],
  },
  {
    sacrifice: ['Жертва', 'Первым ходом вы отдаёте материал.'],
    quiet: ['Тихий ход', 'Атака начинается без шаха и взятия.'],
    'discovered-check': ['Вскрытый шах', 'Одна фигура отходит, а шах даёт другая.'],
    promotion: ['Превращение', 'Вега доходит до последней горизонтали.'],
    capture: ['Взятие', 'Первым ходом вы берёте фигуру.'],
    hexagon: ['Хексагон', 'Первым ходит ваш Хексагон.'],
    okta: ['Окта', 'Первой ходит ваша Окта.'],
    endgame: ['Эндшпиль', 'Кроме Окт и Вег, осталось не больше пяти фигур.'],
  },
);
