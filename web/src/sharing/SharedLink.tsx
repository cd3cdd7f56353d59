import { fetchServerInfo } from '../api/games';
import { useLoaded } from '../api/useLoaded';
import { useText } from '../i18n/language';
import { messages } from '../i18n/messages';
import { shareableUrl } from '../routing/navigation';
import { CopyField } from '../ui/CopyField';
import { ErrorNotice } from '../ui/ErrorNotice';
import { QrCode } from './QrCode';
import { reachableOrigin } from './reach';
import './sharing.css';

const words = messages(
  {
    qr: 'The same link as a QR code',
    local: 'This link works on this computer only, because the server is closed to other devices.',
    lan: 'To play on the same network, restart it with',
    internet: 'To play over the internet, give it its public address:',
    kept: 'Your games will be kept.',
  },
  {
    qr: 'Та же ссылка в виде QR-кода',
    local: 'Ссылка откроется только на этом компьютере: для других устройств сервер закрыт.',
    lan: 'Чтобы играть в одной сети, перезапустите его командой',
    internet: 'Для игры через интернет укажите его внешний адрес:',
    kept: 'Партии сохранятся.',
  },
);

function LocalOnly() {
  const text = useText(words);
  return (
    <div class="notice warning stack small local-only">
      <strong>{text.local}</strong>
      <p>
        {text.lan} <code>igroteka serve --lan</code>. {text.internet} <code>--public-url</code>. {text.kept}
      </p>
    </div>
  );
}

/** A link for another device, with its QR code; or, when no other device can reach the server, what to do about that. */
export function SharedLink({ label, path }: { label: string; path: string }) {
  const text = useText(words);
  const { data, error, reload } = useLoaded('server', fetchServerInfo);
  if (!data) return <ErrorNotice error={error} onRetry={reload} />;
  const origin = reachableOrigin(data.publicUrl, location.origin);
  const link = shareableUrl(path, origin ?? undefined);
  return (
    <div class="stack">
      <CopyField label={label} value={link} />
      {origin ? <QrCode text={link} label={text.qr} /> : <LocalOnly />}
    </div>
  );
}
