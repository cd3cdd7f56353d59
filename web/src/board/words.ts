import { messages } from '../i18n/messages';

export const boardWords = messages(
  {
    moves: 'Moves',
    noMoves: 'No moves yet',
    first: 'Start of the game',
    previous: 'Previous move',
    next: 'Next move',
    last: 'Last move',
    flip: 'Flip the board',
    undo: 'Undo',
    send: 'Confirm move',
    sendAnyway: 'Play it anyway',
    goOn: 'Carry on with your turn',
    repetition: 'This move repeats the position for the third time, and the game will be drawn.',
  },
  {
    moves: 'Ходы',
    noMoves: 'Ходов пока нет',
    first: 'В начало партии',
    previous: 'Предыдущий ход',
    next: 'Следующий ход',
    last: 'К последнему ходу',
    flip: 'Перевернуть доску',
    undo: 'Отменить',
    send: 'Подтвердить ход',
    sendAnyway: 'Всё равно сыграть',
    goOn: 'Продолжайте ход',
    repetition: 'После этого хода позиция повторится в третий раз, и партия закончится вничью.',
  },
);
