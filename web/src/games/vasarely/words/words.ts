import type { GameWords } from '../../../i18n/gameWords';
import { messages } from '../../../i18n/messages';
import { refusals } from './refusals';

export const words = messages<GameWords>(
  {
    name: 'Vasarely Chess',
    summary: 'Chess as op art: a hundred cells, pure shapes, warm colours against cool, and one new piece.',
    sides: { first: 'Warm', second: 'Cool' },
    toAct: { first: 'Warm to move', second: 'Cool to move' },
    wins: { first: 'Warm wins', second: 'Cool wins' },
    reasons: {
      checkmate: 'Checkmate',
      stalemate: 'Stalemate',
      'fifty-moves': 'Fifty moves with no capture or Vega move',
      'insufficient-material': 'Too few pieces to mate',
    },
    refusals: refusals.en,
  },
  {
    name: 'Шахматы Вазарели',
    summary: 'Шахматы в стиле оп-арт: сто клеток, чистые формы, тёплые цвета против холодных и одна новая фигура.',
    sides: { first: 'Тёплые', second: 'Холодные' },
    toAct: { first: 'Ход тёплых', second: 'Ход холодных' },
    wins: { first: 'Победа тёплых', second: 'Победа холодных' },
    reasons: {
      checkmate: 'Мат',
      stalemate: 'Пат',
      'fifty-moves': 'Пятьдесят ходов без взятий и ходов Вегой',
      'insufficient-material': 'Недостаточно фигур для мата',
    },
    refusals: refusals.ru,
  },
);
