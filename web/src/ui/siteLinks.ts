import { messages, type Messages } from '../i18n/messages';
import { store } from '../store';
import type { IconName } from '../ui/Icon';

export interface NavigationLink {
  href: string;
  icon: IconName;
  label: Messages<string>;
}

const clubLinks: NavigationLink[] = [
  { href: '/tournaments', icon: 'cup', label: messages('Tournaments', 'Турниры') },
  { href: '/leaders', icon: 'chart', label: messages('Ratings', 'Рейтинг') },
];

/** The links at the top of every page. */
export const siteLinks: NavigationLink[] = [
  { href: '/', icon: 'play', label: messages('Play', 'Играть') },
  { href: '/learn', icon: 'learn', label: messages('Lessons', 'Уроки') },
  { href: '/puzzles', icon: 'target', label: messages('Puzzles', 'Задачи') },
  { href: '/analysis', icon: 'search', label: messages('Analysis', 'Анализ') },
  { href: '/games', icon: 'people', label: messages('My games', 'Мои партии') },
  ...(store.can.accounts ? clubLinks : []),
];

/** The links on a game's card and under its rules. */
export const gameLinks = (game: string): NavigationLink[] => [
  { href: `/learn/${game}`, icon: 'learn', label: messages('Lessons', 'Уроки') },
  { href: `/puzzles/${game}`, icon: 'target', label: messages('Puzzles', 'Задачи') },
  { href: `/rules/${game}`, icon: 'book', label: messages('Rules', 'Правила') },
];

/** The links of a finished game. */
export const finishedGameLinks = (id: string): NavigationLink[] => [
  { href: `/game/${id}/review`, icon: 'chart', label: messages('Review', 'Разбор') },
  { href: `/game/${id}/analysis`, icon: 'search', label: messages('Analysis', 'Анализ') },
];
