import { messages, russianCounted } from '../../i18n/messages';

const russianGames = russianCounted('партия', 'партии', 'партий');
const english = new Intl.NumberFormat('en');
const russian = new Intl.NumberFormat('ru');

export const explorerWords = messages(
  {
    explorer: 'Opening explorer',
    source: 'Source',
    sources: { archive: 'Archive', mine: 'My games', book: 'Engine’s book' },
    move: 'Move',
    games: 'Games',
    results: 'Results',
    evaluation: 'Evaluation',
    score: 'Score',
    expected: 'Expected score',
    scoreMeans: 'Score is for the side to move.',
    draws: 'Draws',
    unknown: 'No result',
    mySide: 'My side',
    eitherSide: 'Either',
    onlyLatest: (games: number) => `Only your latest ${english.format(games)} games are counted.`,
    count: (games: number) => `${english.format(games)} ${games === 1 ? 'game' : 'games'}`,
    moreMoves: (count: number) => `Other moves: ${count}`,
    bookNote: 'The engine’s choices, not people’s games.',
    outOfBook: 'The engine’s book does not have this position.',
    notReached: {
      archive: 'No game in the archive reached this position.',
      mine: 'None of your finished games reached this position.',
    },
    endedHere: 'No game went on from this position.',
    midTurn: 'Finish the turn to see what was played next.',
  },
  {
    explorer: 'Дебютная база',
    source: 'Источник',
    sources: { archive: 'Архив', mine: 'Мои партии', book: 'Книга движка' },
    move: 'Ход',
    games: 'Партий',
    results: 'Результаты',
    evaluation: 'Оценка',
    score: 'Очки',
    expected: 'Ожидаемые очки',
    scoreMeans: 'Очки — за ту сторону, что ходит.',
    draws: 'Ничьи',
    unknown: 'Без результата',
    mySide: 'Моя сторона',
    eitherSide: 'Любая',
    onlyLatest: (games) => `Учтены только последние ${russianGames(games)}.`,
    count: (games) => russianGames(games).replace(String(games), russian.format(games)),
    moreMoves: (count) => `Другие ходы: ${count}`,
    bookNote: 'Это выбор движка, а не партии людей.',
    outOfBook: 'В книге движка этой позиции нет.',
    notReached: {
      archive: 'В партиях из архива эта позиция не встречалась.',
      mine: 'В ваших законченных партиях эта позиция не встречалась.',
    },
    endedHere: 'Ни одна партия не продолжилась после этой позиции.',
    midTurn: 'Закончите ход, чтобы увидеть продолжения.',
  },
);
