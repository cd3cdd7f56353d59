import { messages } from '../../../i18n/messages';

export const inputWords = messages(
  {
    keys: 'Arrow keys move the cursor, Enter picks up and puts down, Page Down finds the next choice, Escape cancels.',
    target: 'possible move',
    empty: 'empty',
    cancel: 'Cancel',
    premove: 'Premove: it is played on your turn, if it is legal.',
  },
  {
    keys: 'Стрелки двигают курсор, Enter берёт и ставит фигуру, Page Down переходит к следующей доступной фигуре или клетке, Escape отменяет выбор.',
    target: 'возможный ход',
    empty: 'пусто',
    cancel: 'Отмена',
    premove: 'Предход: сыграется в ваш ход, если будет возможен.',
  },
);
