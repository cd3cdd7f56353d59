import { messages } from '../../i18n/messages';

export const setWords = messages(
  {
    title: (game: string) => `${game}: a set to print`,
    boardSize: 'Size',
    sheets: (count: number, cell: number) => `${count === 1 ? 'One sheet' : 'Two sheets'}, cells of ${cell} mm`,
    hint: 'Print on A4, on one side, with every page at the same scale. Glue the pieces to card before you cut them out.',
    whole: 'The board',
    left: 'Left half. Glue the right half over the last strip.',
    right: 'Right half. Cut along its left edge.',
    pieces: 'The pieces. Glue them to card, and cut along the lines.',
    setup: 'Setting up',
    source: 'Where the game’s one known description is silent, these rules are Igroteka’s reading of it.',
  },
  {
    title: (game) => `${game}: набор для печати`,
    boardSize: 'Размер',
    sheets: (count, cell) => `${count === 1 ? 'Один лист' : 'Два листа'}, клетка ${cell} мм`,
    hint: 'Печатайте на A4, с одной стороны, все страницы в одном масштабе. Фигуры сначала наклейте на картон, а потом вырежьте.',
    whole: 'Доска',
    left: 'Левая половина. Наклейте правую на крайнюю полосу.',
    right: 'Правая половина. Обрежьте по левому краю.',
    pieces: 'Фигуры. Наклейте на картон и разрежьте по линиям.',
    setup: 'Расстановка',
    source: 'Там, где единственное известное описание игры молчит, правила даны в прочтении «Игротеки».',
  },
);
