import { messages } from '../../i18n/messages';

export const playerWords = messages(
  {
    you: 'You',
    computer: 'Computer',
    level: (level: number) => `level ${level}`,
    thinks: (seconds: number) => `${seconds} s a turn`,
    emptySeat: 'Free seat',
    online: 'online',
    offline: 'offline',
    days: (days: number, hours: number) => `${days} d${hours ? ` ${hours} h` : ''}`,
    timeLeft: (side: string) => `Time left: ${side}`,
    lowTime: (seconds: number) => `${seconds} seconds left.`,
  },
  {
    you: 'Вы',
    computer: 'Компьютер',
    level: (level) => `уровень ${level}`,
    thinks: (seconds) => `${seconds} с на ход`,
    emptySeat: 'Место свободно',
    online: 'в сети',
    offline: 'не в сети',
    days: (days, hours) => `${days} д${hours ? ` ${hours} ч` : ''}`,
    timeLeft: (side) => `Осталось времени: ${side}`,
    lowTime: (seconds) => `Осталось ${seconds} с.`,
  },
);
