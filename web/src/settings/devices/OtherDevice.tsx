import { useId, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { useText } from '../../i18n/language';
import { navigate } from '../../routing/navigation';
import { SharedLink } from '../../sharing/SharedLink';
import { signedIn } from '../../store/players/account';
import { keyInLink, privateLinkAddress } from '../../store/players/privateLink';
import { Icon } from '../../ui/Icon';
import { deviceWords } from './words';

/** On a home screen there is no address bar to open a link in, and the storage may be apart from the browser's. */
function PastedLink() {
  const text = useText(deviceWords);
  const id = useId();
  const [link, setLink] = useState('');
  function open(event: Event) {
    event.preventDefault();
    navigate(`/device#${keyInLink(link)}`);
  }
  return (
    <form class="field" onSubmit={open}>
      <label class="field-label" for={id}>
        {text.paste}
      </label>
      <div class="input-row">
        <input
          id={id}
          class="input"
          required
          autocomplete="off"
          value={link}
          onInput={(event) => setLink(event.currentTarget.value)}
        />
        <button type="submit" class="button">
          {text.open}
        </button>
      </div>
    </form>
  );
}

export function OtherDevice() {
  const text = useText(deviceWords);
  const [revealed, setRevealed] = useState(false);
  if (signedIn()) {
    return (
      <section class="card stack">
        <h2>{text.otherDevice}</h2>
        <p class="muted">{text.signInThere}</p>
        <p>
          <Link href="/account">{text.account}</Link>
        </p>
      </section>
    );
  }
  return (
    <section class="card stack">
      <h2>{text.otherDevice}</h2>
      <p class="muted">{text.otherDeviceHelp}</p>
      <p>
        <button type="button" class="button" aria-expanded={revealed} onClick={() => setRevealed(!revealed)}>
          <Icon name="link" />
          {text.reveal}
        </button>
      </p>
      {revealed && (
        <>
          <p class="notice warning">{text.keepSecret}</p>
          <SharedLink label={text.privateLink} path={privateLinkAddress()} />
        </>
      )}
      <PastedLink />
    </section>
  );
}
