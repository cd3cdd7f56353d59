import { messages } from '../../i18n/messages';

export const playerWords = messages(
  {
    you: 'You',
    emptySeat: 'Free seat',
    online: 'online',
    offline: 'offline',
    timeLeft: (side: string) => `Time left: ${side}`,
    lowTime: (seconds: number) => `${seconds} seconds left.`,
  },
  {
    you: 'Вы',
    emptySeat: 'Место свободно',
    online: 'в сети',
    offline: 'не в сети',
    timeLeft: (side) => `Осталось времени: ${side}`,
    lowTime: (seconds) => `Осталось ${seconds} с.`,
  },
);
