import { messages } from '../../i18n/messages';

export const namingWords = messages(
  { name: 'Name the analysis', rename: 'Rename', field: 'Name', save: 'Save' },
  { name: 'Назвать анализ', rename: 'Переименовать', field: 'Название', save: 'Сохранить' },
);
