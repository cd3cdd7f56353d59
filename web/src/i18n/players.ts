import type { Player } from '../wire';
import { messages, type Language } from './messages';

const words = messages(
  { anonymous: 'Anonymous', computer: (level: number) => `Computer, level ${level}` },
  { anonymous: 'Аноним', computer: (level) => `Компьютер, уровень ${level}` },
);

export function describePlayer({ name, level }: Pick<Player, 'name' | 'level'>, language: Language): string {
  return level === null ? (name ?? words[language].anonymous) : words[language].computer(level);
}
