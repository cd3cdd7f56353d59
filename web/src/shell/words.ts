import { messages } from '../i18n/messages';

export const shellWords = messages(
  {
    product: 'Igroteka',
    skip: 'Skip to the content',
    menu: 'Menu',
    settings: 'Settings',
    switchTheme: 'Switch between light and dark',
    notFound: 'There is no such page',
    notFoundHelp: 'The address may have a mistake in it.',
    broken: 'This page could not be shown',
    brokenHelp: 'The connection may have dropped, or the server may have been updated. Your games are safe.',
    reload: 'Reload',
  },
  {
    product: 'Игротека',
    skip: 'Перейти к содержимому',
    menu: 'Меню',
    settings: 'Настройки',
    switchTheme: 'Переключить тему: светлая или тёмная',
    notFound: 'Такой страницы нет',
    notFoundHelp: 'Возможно, в адресе опечатка.',
    broken: 'Не удалось открыть страницу',
    brokenHelp: 'Возможно, пропала связь или сервер обновился. Ваши партии сохранены.',
    reload: 'Обновить',
  },
);
