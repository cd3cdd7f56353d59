import { useState } from 'preact/hooks';
import { useText } from '../i18n/language';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { applyUpdate } from './offline';
import { shellWords } from './words';

/** A button in the header, where it covers and moves nothing of a game. */
export function UpdateOffer() {
  const text = useText(shellWords);
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const apply = applyUpdate.value;
  if (!apply) return null;
  const footer = (
    <>
      <button type="button" class="button" onClick={close}>
        {text.later}
      </button>
      <button type="button" class="button primary" onClick={apply}>
        {text.update}
      </button>
    </>
  );
  return (
    <>
      <button
        type="button"
        class="button update-offer"
        aria-label={text.updateReady}
        title={text.updateReady}
        onClick={() => setAsking(true)}
      >
        <Icon name="again" />
        <span>{text.newVersion}</span>
      </button>
      {asking && (
        <Dialog title={text.updateReady} onClose={close} footer={footer}>
          <p>{text.updateHelp}</p>
        </Dialog>
      )}
    </>
  );
}
