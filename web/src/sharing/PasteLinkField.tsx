import { useId, useState } from 'preact/hooks';
import { useText } from '../i18n/language';
import { fromHash } from '../routing/address';
import { navigate } from '../routing/navigation';
import { sharingWords } from './words';

/**
 * Opens a link in this copy of the site. Following it may not: it can name a file on the sender's disk, and a phone may
 * open it in a browser other than the one that holds the games.
 */
export function PasteLinkField({ label }: { label: string }) {
  const text = useText(sharingWords);
  const id = useId();
  const [pasted, setPasted] = useState('');
  const [refused, setRefused] = useState(false);
  function open(event: Event) {
    event.preventDefault();
    const hash = /#\/.+/.exec(pasted.trim())?.[0];
    setRefused(!hash);
    if (hash) navigate(fromHash(hash));
  }
  return (
    <form class="field" onSubmit={open}>
      <label class="field-label" for={id}>
        {label}
      </label>
      <div class="input-row">
        <input
          id={id}
          class="input"
          inputMode="url"
          autocomplete="off"
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {text.open}
        </button>
      </div>
      {refused && (
        <p class="notice error small" role="alert">
          {text.notALink}
        </p>
      )}
    </form>
  );
}
