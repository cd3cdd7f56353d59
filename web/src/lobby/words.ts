import { messages } from '../i18n/messages';

export const lobbyWords = messages(
  {
    challenges: 'Open challenges',
    noChallenges:
      'Nobody is looking for an opponent just now. To post a challenge, start a game with a friend and turn on “Open challenge”.',
    yourSide: (side: string) => `your side: ${side}`,
    hostAway: 'the host is away just now',
    accept: 'Join',
    yours: 'Yours',
    live: 'Being played now',
    watch: 'Watch',
    more: 'Show all',
  },
  {
    challenges: 'Открытые вызовы',
    noChallenges:
      'Сейчас никто не ищет соперника. Чтобы бросить вызов, создайте партию с другом и включите «Открытый вызов».',
    yourSide: (side) => `ваша сторона: ${side}`,
    hostAway: 'автора вызова сейчас нет на месте',
    accept: 'Сыграть',
    yours: 'Ваш вызов',
    live: 'Сейчас играют',
    watch: 'Смотреть',
    more: 'Показать все',
  },
);
