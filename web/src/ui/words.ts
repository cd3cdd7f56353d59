import { messages } from '../i18n/messages';

export const uiWords = messages(
  {
    close: 'Close',
    cancel: 'Cancel',
    loading: 'Loading…',
    retry: 'Try again',
    copy: 'Copy',
    copied: 'Copied',
    copyByHand: 'The link is selected: copy it by hand.',
    home: 'Home page',
  },
  {
    close: 'Закрыть',
    cancel: 'Отмена',
    loading: 'Загрузка…',
    retry: 'Повторить',
    copy: 'Скопировать',
    copied: 'Скопировано',
    copyByHand: 'Ссылка выделена: скопируйте её вручную.',
    home: 'На главную',
  },
);
