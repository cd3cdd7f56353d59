import { messages } from '../../i18n/messages';

export const dataWords = messages(
  {
    title: 'Your data',
    onServer:
      'Your games, analyses and progress are kept on the server. A secret key in this browser opens them. Create an account or save your private link before you clear the browser’s data.',
    inAccount: 'Your games, analyses and progress are kept on the server, in your account.',
    inBrowser:
      'Your games, analyses and progress are kept in this browser alone, and clearing its data erases them. A backup file keeps them safe, and carries them to another device.',
    blockedKey:
      'This browser does not let the site store anything, so you will lose your seat and your games when the page is reloaded or closed. Allow site data, or save this link to get back to them.',
    blockedData:
      'This browser does not let the site store anything, so games and progress cannot be saved. Allow site data in its settings, and reload the page.',
    privateLink: 'Your private link',
    safari: 'Safari erases what a site has stored after seven days without a visit.',
    safariKey: 'Save your private link from the settings, and it will bring your games back.',
    safariData:
      'Save a backup in the settings, or play from an icon on the Home Screen, where that rule does not apply.',
    understood: 'Got it',
    save: 'Save a backup',
    restore: 'Restore from a backup',
    restoreHelp: 'Restoring adds what is missing here, and erases nothing.',
    restored: 'Restored',
    bothKept: 'Where the backup and this browser had gone different ways, both versions were kept.',
    settingsRestored: 'Settings that were not chosen here were taken from the backup.',
    nothingNew: 'Everything in this backup is here already.',
  },
  {
    title: 'Ваши данные',
    onServer:
      'Партии, анализы и успехи хранятся на сервере. Доступ к ним даёт секретный ключ в этом браузере. Прежде чем очищать данные браузера, создайте аккаунт или сохраните личную ссылку.',
    inAccount: 'Партии, анализы и успехи хранятся на сервере, в вашем аккаунте.',
    inBrowser:
      'Партии, анализы и успехи хранятся только в этом браузере и пропадут, если очистить его данные. Резервная копия сбережёт их и поможет перенести на другое устройство.',
    blockedKey:
      'Браузер не разрешает сайту ничего сохранять: если обновить или закрыть страницу, вы потеряете место за доской и свои партии. Разрешите сайту хранить данные или сохраните эту ссылку, чтобы вернуться по ней.',
    blockedData:
      'Браузер не разрешает сайту ничего сохранять, поэтому партии и успехи не запишутся. Разрешите сайту хранить данные и обновите страницу.',
    privateLink: 'Ваша личная ссылка',
    safari: 'Safari стирает данные сайта, если не заходить на него семь дней.',
    safariKey: 'Сохраните личную ссылку из настроек: по ней партии можно будет вернуть.',
    safariData:
      'Сохраните резервную копию в настройках или играйте через значок на экране «Домой»: там это правило не действует.',
    understood: 'Понятно',
    save: 'Сохранить копию',
    restore: 'Восстановить из копии',
    restoreHelp: 'При восстановлении добавляется то, чего здесь нет, и ничего не стирается.',
    restored: 'Восстановлено',
    bothKept: 'Там, где копия и этот браузер разошлись, сохранены оба варианта.',
    settingsRestored: 'Настройки, которые вы здесь не меняли, взяты из копии.',
    nothingNew: 'Всё, что есть в этой копии, здесь уже есть.',
  },
);
