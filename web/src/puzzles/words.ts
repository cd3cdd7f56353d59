import { messages, russianPlural } from '../i18n/messages';

const russianTurns = (turns: number) => `${turns} ${russianPlural(turns, 'ход', 'хода', 'ходов')}`;

export const puzzleWords = messages(
  {
    puzzles: 'Puzzles',
    lead: 'Find the win, whatever the defence. The puzzles get harder as you solve them.',
    puzzle: 'Puzzle',
    daily: 'Puzzle of the day',
    solve: 'Solve puzzles',
    grades: ['Easy', 'Medium', 'Hard'],
    graded: (grade: string, rating: number) => `${grade} · ${rating}`,
    yourRating: 'Your rating',
    solvedOf: (solved: number, total: number) => `Solved: ${solved} of ${total}`,
    task: (toAct: string, turns: number) => `${toAct}. Win in ${turns} ${turns === 1 ? 'turn' : 'turns'}.`,
    goOn: (turns: number) => (turns === 1 ? 'Right! Now finish the game.' : `Right! ${turns} turns to go.`),
    wrong: (turns: number) =>
      turns === 1 ? 'That does not win at once. Try again.' : `That does not force a win in ${turns}. Try again.`,
    solved: 'Solved!',
    solvedLate: 'Solved in the end.',
    showing: 'Watch the solution.',
    shown: 'That is the solution. Step through it.',
    hint: 'Hint',
    solution: 'Solution',
    skip: 'Skip',
    next: 'Next puzzle',
    analyse: 'Analyse this position',
    firstTryCounts: 'Only your first try counts. A hint or the solution counts as a miss.',
  },
  {
    puzzles: 'Задачи',
    lead: 'Найдите выигрыш при любой защите. Чем лучше вы решаете, тем труднее задачи.',
    puzzle: 'Задача',
    daily: 'Задача дня',
    solve: 'Решать задачи',
    grades: ['Лёгкая', 'Средняя', 'Трудная'],
    graded: (grade, rating) => `${grade} · ${rating}`,
    yourRating: 'Ваш рейтинг',
    solvedOf: (solved, total) => `Решено: ${solved} из ${total}`,
    task: (toAct, turns) => `${toAct}. Выиграйте в ${russianTurns(turns)}.`,
    goOn: (turns) => (turns === 1 ? 'Верно! Теперь завершите партию.' : `Верно! Ещё ${russianTurns(turns)}.`),
    wrong: (turns) =>
      turns === 1
        ? 'Так сразу не выиграть. Попробуйте ещё раз.'
        : `Так в ${russianTurns(turns)} не выиграть. Попробуйте ещё раз.`,
    solved: 'Решено!',
    solvedLate: 'Решено, хоть и не сразу.',
    showing: 'Смотрите решение.',
    shown: 'Вот решение. Листайте стрелками.',
    hint: 'Подсказка',
    solution: 'Решение',
    skip: 'Пропустить',
    next: 'Следующая задача',
    analyse: 'Анализ позиции',
    firstTryCounts: 'В зачёт идёт только первая попытка. Подсказка и просмотр решения считаются ошибкой.',
  },
);
