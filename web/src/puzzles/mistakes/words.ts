import { messages } from '../../i18n/messages';

export const mistakeWords = messages(
  {
    title: 'My mistakes',
    task: (toAct: string) => `${toAct}. Find a better turn than yours.`,
    youPlayed: 'In the game you played',
    judging: 'Checking your turn…',
    wrong: 'That is not good enough. Try again.',
    reply: 'The reply:',
    solved: 'Yes, that is better!',
    solvedLate: 'That is better. This one will come back.',
    shown: 'This was better. Step through the line.',
    comesBack: 'A position comes back until you solve it at the first try. Your rating does not change.',
    none: 'There are no mistakes of yours to practise yet.',
    allMended: (count: number) => (count === 1 ? 'You have solved the only one.' : `You have solved all ${count}.`),
    howToGet: (most: number) =>
      `Review a game that you have played, and your mistakes in it become puzzles here. An imported game counts if one of its players has your name. The latest ${most} analyses of this game are used.`,
    openReview: 'See it in the game’s review',
    reviewGame: 'Review a game',
    again: 'Go through them again',
  },
  {
    title: 'Мои ошибки',
    task: (toAct) => `${toAct}. Найдите ход сильнее своего.`,
    youPlayed: 'В партии вы сыграли',
    judging: 'Проверяем ваш ход…',
    wrong: 'Этого недостаточно. Попробуйте ещё раз.',
    reply: 'Ответ:',
    solved: 'Да, так сильнее!',
    solvedLate: 'Так сильнее. Эта задача ещё вернётся.',
    shown: 'Вот как было лучше.',
    comesBack: 'Задача возвращается, пока вы не решите её с первой попытки. На рейтинг она не влияет.',
    none: 'Пока нет ваших ошибок, над которыми можно поработать.',
    allMended: (count) => `Всё решено: ${count} из ${count}.`,
    howToGet: (most) =>
      `Запустите разбор своей партии, и ваши ошибки в ней станут задачами. Загруженная партия тоже подойдёт, если у одного из игроков ваше имя. Учитываются последние ${most} анализов этой игры.`,
    openReview: 'Посмотреть в разборе партии',
    reviewGame: 'Разобрать партию',
    again: 'Пройти заново',
  },
);
