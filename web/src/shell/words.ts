import { messages } from '../i18n/messages';

export const shellWords = messages(
  {
    skip: 'Skip to the content',
    menu: 'Menu',
    settings: 'Settings',
    switchTheme: 'Switch between light and dark',
  },
  {
    skip: 'Перейти к содержимому',
    menu: 'Меню',
    settings: 'Настройки',
    switchTheme: 'Переключить тему: светлая или тёмная',
  },
);
