import { useText } from '../../i18n/language';
import { store } from '../../store';
import { signedIn } from '../../store/players/account';
import { BackupButtons } from './BackupButtons';
import { StorageNotice } from './StorageNotice';
import { dataWords } from './words';

/** Where the player's things are kept, and how to keep them safe. */
export function DataCard() {
  const text = useText(dataWords);
  const onServer = signedIn() ? text.inAccount : text.onServer;
  return (
    <section class="card stack">
      <h2>{text.title}</h2>
      <p class="muted">{store.can.backUp ? text.inBrowser : onServer}</p>
      <StorageNotice always />
      {store.can.backUp && <BackupButtons />}
    </section>
  );
}
