import { useLanguage, useText } from '../../i18n/language';
import { describeRefusal } from '../../i18n/refusals';
import { hrefOf } from '../../routing/navigation';
import { Icon } from '../../ui/Icon';
import { uiWords } from '../../ui/words';
import { savedAddress } from '../addresses';
import type { Autosave } from './autosave';
import { savingWords } from './words';
import './saving.css';

/** Whether the work on the board is saved, in a word. `borrowed` says that it began as somebody else's. */
export function SaveStatus({ autosave, borrowed }: { autosave: Autosave; borrowed: boolean }) {
  const text = useText(savingWords);
  const { place, unsaved, error } = autosave.state.value;
  const waiting = error ? text.notSaved : text.saving;
  const saved = (
    <>
      <Icon name="check" />
      {borrowed ? text.savedAsCopy : text.saved}
    </>
  );
  return (
    <p class="save-status muted" data-failed={error ? '' : undefined}>
      {place && (unsaved ? waiting : saved)}
    </p>
  );
}

/** Why the work is not saved and what becomes of it, or that it was saved beside another version. */
export function SaveNotice({ autosave, onExport }: { autosave: Autosave; onExport?: () => void }) {
  const language = useLanguage();
  const text = savingWords[language];
  const { error, kept, rival } = autosave.state.value;
  if (error) {
    return (
      <div class="notice warning save-notice small" role="alert">
        <p>
          <b>{text.notSaved}.</b> {describeRefusal(error, language)} {kept ? text.kept : text.notKept}
        </p>
        <button type="button" class="button compact" onClick={() => autosave.saveNow()}>
          {uiWords[language].retry}
        </button>
        {onExport && (
          <button type="button" class="button compact" onClick={onExport}>
            {text.export}
          </button>
        )}
      </div>
    );
  }
  if (rival === null) return null;
  return (
    <p class="notice small" role="alert">
      {text.conflict}{' '}
      <a href={hrefOf(savedAddress(rival))} target="_blank" rel="noreferrer">
        {text.openRival}
      </a>
    </p>
  );
}
