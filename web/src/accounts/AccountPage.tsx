import { useState } from 'preact/hooks';
import { Redirect } from 'wouter-preact';
import { request } from '../api/http';
import { useTask } from '../api/useTask';
import { useText } from '../i18n/language';
import { saveFile } from '../sharing/saveFile';
import { store } from '../store';
import { signedIn, signInAddress } from '../store/players/account';
import { ErrorNotice } from '../ui/ErrorNotice';
import { NotFound } from '../ui/Fallbacks';
import { Icon } from '../ui/Icon';
import { PlayerName } from '../ui/PlayerName';
import { useTitle } from '../ui/useTitle';
import { ChangePassword, DeleteAccount, ReplaceRecoveryCode } from './AccountDialogs';
import { SignOutButton } from './AccountMenu';
import { Sessions } from './Sessions';
import { accountWords } from './words';
import './accounts.css';

function Data({ name }: { name: string }) {
  const text = useText(accountWords);
  const task = useTask();
  const [deleting, setDeleting] = useState(false);
  async function download() {
    // A signal of its own lifts the usual time limit, which many games would pass.
    const all = await request('GET', '/api/account/export', { signal: new AbortController().signal });
    saveFile(`igroteka-${name}.json`, new Blob([JSON.stringify(all, null, 2)], { type: 'application/json' }));
  }
  return (
    <section class="card stack">
      <h2>{text.data}</h2>
      <p class="muted">{text.exportHelp}</p>
      <p class="row">
        <button type="button" class="button" aria-disabled={task.busy} onClick={() => task.run(download)}>
          <Icon name="download" />
          {text.export}
        </button>
        <button type="button" class="button danger" onClick={() => setDeleting(true)}>
          <Icon name="trash" />
          {text.delete}
        </button>
      </p>
      <ErrorNotice error={task.error} />
      {deleting && <DeleteAccount name={name} onClose={() => setDeleting(false)} />}
    </section>
  );
}

function Security({ name }: { name: string }) {
  const text = useText(accountWords);
  const [open, setOpen] = useState<'password' | 'code'>();
  const [changes, setChanges] = useState(0);
  const close = () => setOpen(undefined);
  function changed() {
    close();
    setChanges(changes + 1);
  }
  return (
    <>
      <section class="card stack">
        <h2>{text.security}</h2>
        <p class="row">
          <button type="button" class="button" onClick={() => setOpen('password')}>
            {text.changePassword}
          </button>
          <button type="button" class="button" onClick={() => setOpen('code')}>
            {text.newCode}
          </button>
        </p>
        {changes > 0 && (
          <p class="notice success" role="status">
            {text.changed}
          </p>
        )}
        {open === 'password' && <ChangePassword name={name} onClose={close} onChanged={changed} />}
        {open === 'code' && <ReplaceRecoveryCode name={name} onClose={close} />}
      </section>
      <Sessions key={changes} />
    </>
  );
}

export function AccountPage() {
  const text = useText(accountWords);
  const account = signedIn();
  useTitle(text.title);
  if (!store.can.accounts) return <NotFound />;
  if (!account) return <Redirect to={signInAddress('/account')} replace />;
  return (
    <div class="page narrow">
      <h1>{text.title}</h1>
      <section class="card row spread">
        <h2 class="account-name">
          <PlayerName name={account.name} account bot={account.bot} />
        </h2>
        <SignOutButton />
      </section>
      <Security name={account.name} />
      <Data name={account.name} />
    </div>
  );
}
