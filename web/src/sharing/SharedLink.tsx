import { fetchServerInfo } from '../api/games';
import { useLoaded } from '../api/useLoaded';
import { useText } from '../i18n/language';
import { shareableUrl } from '../routing/navigation';
import { store } from '../store';
import { CopyField } from '../ui/CopyField';
import { ErrorNotice } from '../ui/ErrorNotice';
import { QrCode } from './QrCode';
import { reachableOrigin } from './reach';
import { sharingWords } from './words';
import './sharing.css';

/** A denser code cannot be read off a screen at the size that it is shown. */
const MOST_IN_QR_CODE = 500;

interface Props {
  label: string;
  path: string;
  /** Makes code for another site from the URL. It is then given in the link's place. */
  asCode?: (url: string) => string;
}

/** The phone's own list of messengers, where there is one, and a QR code. */
function WaysToSend({ url }: { url: string }) {
  const text = useText(sharingWords);
  // Closing the list without choosing is a rejection too.
  const share = () => void navigator.share({ url }).catch(() => undefined);
  return (
    <>
      {'share' in navigator && (
        <button type="button" class="button" onClick={share}>
          {text.share}
        </button>
      )}
      {url.length <= MOST_IN_QR_CODE && <QrCode text={url} label={text.qr} />}
    </>
  );
}

function ClosedServer() {
  const text = useText(sharingWords);
  return (
    <div class="notice warning stack small local-only">
      <strong>{text.local}</strong>
      <p>
        {text.lan} <code>igroteka serve --lan</code>. {text.internet} <code>--public-url</code>. {text.kept}
      </p>
    </div>
  );
}

function LinkToServer({ label, path, asCode }: Props) {
  const { data, error, reload } = useLoaded('server', fetchServerInfo);
  if (!data) return <ErrorNotice error={error} onRetry={reload} />;
  const origin = reachableOrigin(data.publicUrl, location.origin);
  const url = shareableUrl(path, origin ?? undefined);
  return (
    <div class="stack">
      <CopyField label={label} value={asCode?.(url) ?? url} />
      {origin ? !asCode && <WaysToSend url={url} /> : <ClosedServer />}
    </div>
  );
}

function LinkToFiles({ label, path, asCode }: Props) {
  const text = useText(sharingWords);
  const url = shareableUrl(path);
  const reachable = url.startsWith('http') && reachableOrigin(null, url) !== null;
  return (
    <div class="stack">
      <CopyField label={label} value={asCode?.(url) ?? url} />
      {reachable ? !asCode && <WaysToSend url={url} /> : <p class="notice small">{text.onlyHere}</p>}
    </div>
  );
}

/** A link for another device, with ways to send it; or, when no other device can follow it, what to do about that. */
export function SharedLink(props: Props) {
  return store.can.hostFriends ? <LinkToServer {...props} /> : <LinkToFiles {...props} />;
}
