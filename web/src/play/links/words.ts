import { messages } from '../../i18n/messages';

export const linkWords = messages(
  {
    title: 'A game by link',
    theirTurn: 'Your opponent’s turn',
    send: 'Send the link',
    link: 'Link to the game',
    help: {
      invite: 'Send this link to your friend. They move first, and send you a link in return.',
      move: 'Send this link to your opponent. It carries the whole game. They answer with a link of their own.',
      offer: 'This link carries your offer of a draw. You may also move first, and the offer goes with your move.',
      nothing: 'It is your turn, so this link has nothing new for your opponent. Make your move first.',
      over: 'If the last word was yours, send this link so that your opponent sees how the game ended.',
    },
    reply: 'Open the reply when it comes, or paste it here',
    arrivals: {
      first: 'This game was new to this browser, so its earlier moves could not be compared with yours.',
      old: 'That link has nothing new. This is the game as it stands.',
      own: 'That was your own link: it is for your opponent. This is the game as it stands.',
    },
    refused: 'This link cannot be opened',
    unchanged: 'Nothing in your games has changed.',
    myCopy: 'Open the game as you have it',
  },
  {
    title: 'Партия по ссылке',
    theirTurn: 'Ход соперника',
    send: 'Отправить ссылку',
    link: 'Ссылка на партию',
    help: {
      invite: 'Отправьте эту ссылку другу. Он сделает первый ход и пришлёт ссылку в ответ.',
      move: 'Отправьте эту ссылку сопернику: в ней вся партия. В ответ он пришлёт свою.',
      offer: 'В этой ссылке — ваше предложение ничьей. Можно сначала сделать ход: предложение уйдёт вместе с ним.',
      nothing: 'Сейчас ваш ход, и в этой ссылке нет ничего нового для соперника. Сначала сделайте ход.',
      over: 'Если последнее слово было за вами, отправьте эту ссылку: соперник увидит, чем кончилась партия.',
    },
    reply: 'Когда придёт ответ, откройте его или вставьте сюда',
    arrivals: {
      first: 'В этом браузере партии ещё не было, поэтому прежние ходы не с чем было сверить.',
      old: 'В этой ссылке нет ничего нового. Перед вами текущая позиция.',
      own: 'Это ваша собственная ссылка — она для соперника. Перед вами текущая позиция.',
    },
    refused: 'Эту ссылку не открыть',
    unchanged: 'В ваших партиях ничего не изменилось.',
    myCopy: 'Открыть сохранённую партию',
  },
);
