import { messages } from '../i18n/messages';

export const shellWords = messages(
  {
    skip: 'Skip to the content',
    menu: 'Menu',
    settings: 'Settings',
    switchTheme: 'Switch between light and dark',
    newVersion: 'New version',
    updateReady: 'A new version is ready',
    updateHelp: 'Updating reloads this page. Your games are kept, and other tabs carry on as they are.',
    update: 'Update',
    later: 'Later',
    worksOffline: 'Saved on this device: everything works with no internet.',
    partlyOffline: 'The rules, the analysis board and the editor now open with no connection too.',
  },
  {
    skip: 'Перейти к содержимому',
    menu: 'Меню',
    settings: 'Настройки',
    switchTheme: 'Переключить тему: светлая или тёмная',
    newVersion: 'Новая версия',
    updateReady: 'Вышла новая версия',
    updateHelp: 'При обновлении страница перезагрузится. Партии сохранятся, а другие вкладки продолжат работать.',
    update: 'Обновить',
    later: 'Позже',
    worksOffline: 'Сохранено на этом устройстве: всё работает без интернета.',
    partlyOffline: 'Правила, доска для анализа и редактор теперь открываются и без связи.',
  },
);
