import { messages } from '../../i18n/messages';

export const embedWords = messages(
  {
    embed: 'Embed in another site',
    code: 'HTML code',
    followsChanges: 'Readers can step through the moves, starting here, and they see your later changes.',
    carriesAnalysis: 'Readers can step through the moves, starting here. The code holds the analysis as it is now.',
    open: 'Open in Igroteka',
    noFrames: 'This page cannot be shown inside another site.',
  },
  {
    embed: 'Вставить на другой сайт',
    code: 'HTML-код',
    followsChanges: 'Читатели смогут листать ходы, начиная с этого, и увидят ваши будущие правки.',
    carriesAnalysis: 'Читатели смогут листать ходы, начиная с этого. В коде записан анализ в нынешнем виде.',
    open: 'Открыть в «Игротеке»',
    noFrames: 'Эту страницу нельзя показать внутри другого сайта.',
  },
);
