import type { GameWords } from '../../../i18n/gameWords';
import { messages } from '../../../i18n/messages';
import { refusals } from './refusals';

export const words = messages<GameWords>(
  {
    name: 'Dao Shi Xiang',
    summary: 'Four giants march on the capital, and twenty-five riders climb on their backs to stop them.',
    sides: { first: 'Giants', second: 'Riders' },
    toAct: { first: 'Giants to move', second: 'Riders to move' },
    wins: { first: 'The giants win', second: 'The riders win' },
    reasons: {
      'capital-taken': 'A giant has entered Dao',
      'giants-held': 'All four giants are held',
      'giants-stuck': 'The giants cannot move',
      'round-limit': '200 rounds have been played',
    },
    refusals: refusals.en,
  },
  {
    name: 'Дао Ши Сян',
    summary: 'Четыре великана идут на столицу, а двадцать пять всадников пытаются их оседлать.',
    sides: { first: 'Великаны', second: 'Всадники' },
    toAct: { first: 'Ход великанов', second: 'Ход всадников' },
    wins: { first: 'Победа великанов', second: 'Победа всадников' },
    reasons: {
      'capital-taken': 'Великан вошёл в Дао',
      'giants-held': 'Все четыре великана обездвижены',
      'giants-stuck': 'Великанам нечем ходить',
      'round-limit': 'Сыграно 200 раундов',
    },
    refusals: refusals.ru,
  },
);
