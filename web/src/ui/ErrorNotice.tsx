import type { WordedGame } from '../i18n/gameWords';
import { useLanguage } from '../i18n/language';
import { describeRefusal } from '../i18n/refusals';
import type { Refusal } from '../wire/refusal';
import { uiWords } from './words';

interface Props {
  error: Refusal | null | undefined;
  /** Lends its words for its own rules. */
  game?: WordedGame;
  onRetry?: () => void;
}

export function ErrorNotice({ error, game, onRetry }: Props) {
  const language = useLanguage();
  if (!error) return null;
  return (
    <div class="notice error row spread" role="alert">
      <span>{describeRefusal(error, language, game)}</span>
      {onRetry && (
        <button type="button" class="button compact" onClick={onRetry}>
          {uiWords[language].retry}
        </button>
      )}
    </div>
  );
}
