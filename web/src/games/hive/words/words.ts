import type { GameWords } from '../../../i18n/gameWords';
import { messages } from '../../../i18n/messages';
import { refusals } from './refusals';

export const words = messages<GameWords>(
  {
    name: 'Hive',
    summary: 'No board, only insects: build one hive together and surround the other queen.',
    sides: { first: 'White', second: 'Black' },
    toAct: { first: 'White to move', second: 'Black to move' },
    wins: { first: 'White wins', second: 'Black wins' },
    reasons: {
      'queen-surrounded': 'The queen is surrounded',
      'both-queens-surrounded': 'Both queens are surrounded',
    },
    refusals: refusals.en,
  },
  {
    name: 'Улей',
    summary: 'Доски нет, есть только насекомые: стройте общий улей и окружите Королеву соперника.',
    sides: { first: 'Белые', second: 'Чёрные' },
    toAct: { first: 'Ход белых', second: 'Ход чёрных' },
    wins: { first: 'Победа белых', second: 'Победа чёрных' },
    reasons: {
      'queen-surrounded': 'Королева окружена',
      'both-queens-surrounded': 'Обе Королевы окружены',
    },
    refusals: refusals.ru,
  },
);
