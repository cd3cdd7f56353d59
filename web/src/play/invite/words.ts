import { messages } from '../../i18n/messages';

export const invitationWords = messages(
  {
    title: 'Invite a friend',
    challenged: 'You challenged',
    challengeHelp: 'You may leave this page. Once the challenge is accepted, you are told when it is your turn.',
    withdraw: 'Withdraw the challenge',
    link: 'Invitation link',
    help: 'Send this link to your friend. The first to accept takes the seat, and the game begins here.',
    open: 'Your challenge is also listed on the home page.',
    waiting: 'Waiting for your opponent…',
    cancel: 'Withdraw the invitation',
  },
  {
    title: 'Пригласите друга',
    challenged: 'Вызов игроку',
    challengeHelp: 'Эту страницу можно закрыть. Если вызов примут, мы сообщим, когда будет ваш ход.',
    withdraw: 'Отозвать вызов',
    link: 'Ссылка-приглашение',
    help: 'Отправьте другу ссылку. Место займёт тот, кто первым примет приглашение, и партия начнётся здесь же.',
    open: 'Ваш вызов виден и на главной странице.',
    waiting: 'Ждём соперника…',
    cancel: 'Отозвать приглашение',
  },
);
