import { messages } from '../i18n/messages';

export const homeWords = messages(
  {
    heading: 'Three games worth knowing',
    lead: 'Play the computer, a friend over a link, or someone beside you. No account needed.',
    play: 'Play',
    playGame: (name: string) => `Play ${name}`,
    inProgress: 'Your games in progress',
    noneInProgress: 'A game that you leave unfinished waits for you here.',
    allGames: 'All my games',
    gotLink: 'Got a link?',
    pasteLink: 'If a link to a game or an analysis does not open here by itself, paste it',
  },
  {
    heading: 'Три игры, которые стоит узнать',
    lead: 'Играйте с компьютером, с другом по ссылке или вдвоём за одним экраном. Без регистрации.',
    play: 'Играть',
    playGame: (name) => `Играть: ${name}`,
    inProgress: 'Начатые партии',
    noneInProgress: 'Недоигранные партии будут ждать вас здесь.',
    allGames: 'Все партии',
    gotLink: 'Вам прислали ссылку?',
    pasteLink: 'Если ссылка на партию или анализ не открывается здесь сама, вставьте её',
  },
);
