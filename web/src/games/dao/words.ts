import { messages } from '../../i18n/messages';
import type { GameWords } from '../game';

export const words = messages<GameWords>(
  {
    name: 'Dao Shi Xiang',
    summary: 'Four giants march on the capital, and twenty-five riders climb on their backs to stop them.',
    sides: { first: 'Giants', second: 'Riders' },
    toAct: { first: 'Giants to move', second: 'Riders to move' },
    wins: { first: 'The giants win', second: 'The riders win' },
    reasons: {},
    refusals: {},
  },
  {
    name: 'Дао Ши Сян',
    summary: 'Четыре великана идут на столицу, а двадцать пять всадников пытаются их оседлать.',
    sides: { first: 'Великаны', second: 'Всадники' },
    toAct: { first: 'Ход великанов', second: 'Ход всадников' },
    wins: { first: 'Победа великанов', second: 'Победа всадников' },
    reasons: {},
    refusals: {},
  },
);
