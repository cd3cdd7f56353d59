import { useEffect } from 'preact/hooks';
import { Redirect } from 'wouter-preact';
import { useText } from '../i18n/language';
import { navigate } from '../routing/navigation';
import { saveFile } from '../sharing/saveFile';
import { signedIn } from '../store/players/account';
import { CopyField } from '../ui/CopyField';
import { Icon } from '../ui/Icon';
import { useTitle } from '../ui/useTitle';
import { useOnward } from './onward';
import { unsavedCode } from './session';
import { codeWords, formWords } from './words';
import './accounts.css';

const askBeforeLeaving = (event: Event) => event.preventDefault();

/** Shows a new recovery code, for the only time. */
export function RecoveryCodePage() {
  const text = useText(codeWords);
  const labels = useText(formWords);
  const { next } = useOnward();
  useTitle(text.title);
  useEffect(() => {
    addEventListener('beforeunload', askBeforeLeaving);
    return () => removeEventListener('beforeunload', askBeforeLeaving);
  }, []);
  const unsaved = unsavedCode.value;
  if (!unsaved || unsaved.name !== signedIn()?.name) return <Redirect to="/account" replace />;
  const { name, recoveryCode } = unsaved;
  function save() {
    const lines = `${location.origin}/recover\n${labels.name}: ${name}\n${labels.code}: ${recoveryCode}\n`;
    saveFile(`igroteka-${name}.txt`, new Blob([lines], { type: 'text/plain;charset=utf-8' }));
  }
  function goOn() {
    navigate(next, { replace: true });
    unsavedCode.value = undefined;
  }
  return (
    <div class="page entry-page">
      <h1>{text.title}</h1>
      <section class="card stack recovery-code">
        <p>{text.help}</p>
        <CopyField label={labels.code} value={recoveryCode} />
        <button type="button" class="button" onClick={save}>
          <Icon name="download" />
          {text.download}
        </button>
        <p class="muted small">{text.once}</p>
        <button type="button" class="button" onClick={goOn}>
          {text.saved}
        </button>
      </section>
    </div>
  );
}
