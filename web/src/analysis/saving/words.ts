import { messages } from '../../i18n/messages';

export const savingWords = messages(
  {
    saved: 'Saved',
    savedAsCopy: 'Saved as your copy',
    saving: 'Saving…',
    notSaved: 'Not saved yet',
    kept: 'Your changes are kept on this device until they can be saved.',
    notKept: 'Your changes are in this tab only. Export the PGN before you close it.',
    export: 'Export',
    conflict: 'This analysis was also changed elsewhere, so yours is saved as a copy. Both are in your list.',
    openRival: 'Open the other one',
  },
  {
    saved: 'Сохранено',
    savedAsCopy: 'Сохранено как ваша копия',
    saving: 'Сохраняем…',
    notSaved: 'Пока не сохранено',
    kept: 'Изменения останутся на этом устройстве, пока их не удастся сохранить.',
    notKept: 'Изменения есть только в этой вкладке. Прежде чем закрыть её, скачайте PGN.',
    export: 'Экспорт',
    conflict:
      'Этот анализ изменили в другой вкладке или на другом устройстве, поэтому ваш сохранён как копия. Оба есть в списке.',
    openRival: 'Открыть другую версию',
  },
);
