import { messages } from '../i18n/messages';

export const joinWords = messages(
  {
    title: 'Invitation',
    invites: 'invites you to play',
    challenges: 'challenges you',
    fromPosition: 'The game starts from a set position.',
    signIn: 'Sign in to play',
    decline: 'Decline',
    invited: 'You are invited to play',
    side: 'Your side:',
    accept: 'Accept and play',
    rules: 'Read the rules first',
    taken: 'The seat is taken',
    takenHelp:
      'Someone has already accepted this invitation. If that was you on another device, open your private link from its settings.',
    watch: 'Watch the game',
    cancelled: 'The invitation was withdrawn',
    cancelledHelp: 'Ask for a new link, or start a game yourself.',
  },
  {
    title: 'Приглашение',
    invites: 'приглашает вас сыграть',
    challenges: 'бросает вам вызов',
    fromPosition: 'Партия начнётся с заданной позиции.',
    signIn: 'Войти, чтобы сыграть',
    decline: 'Отклонить',
    invited: 'Вас приглашают сыграть',
    side: 'Ваша сторона:',
    accept: 'Принять и играть',
    rules: 'Сначала прочитать правила',
    taken: 'Место уже занято',
    takenHelp:
      'Это приглашение уже приняли. Если это были вы на другом устройстве, откройте здесь личную ссылку из его настроек.',
    watch: 'Смотреть партию',
    cancelled: 'Приглашение отозвано',
    cancelledHelp: 'Попросите новую ссылку или начните партию сами.',
  },
);
