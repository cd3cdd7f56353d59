import { messages } from '../i18n/messages';

export const editorWords = messages(
  {
    title: 'Position editor',
    legal: 'The position is legal.',
    over: 'The game is already over.',
    analyse: 'Analyse',
    play: 'Play',
    positionString: 'Position string',
    setUp: 'Set up',
    reset: 'Reset',
    start: 'Starting position',
    fromStart: 'Open the starting position',
  },
  {
    title: 'Редактор позиции',
    legal: 'Позиция допустима.',
    over: 'Партия уже окончена.',
    analyse: 'Анализ',
    play: 'Играть',
    positionString: 'Запись позиции',
    setUp: 'Расставить',
    reset: 'Сбросить',
    start: 'Начальная позиция',
    fromStart: 'Открыть начальную позицию',
  },
);
