import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { useText } from '../i18n/language';
import { messages } from '../i18n/messages';
import { signedIn } from '../store/players/account';
import { followAccount, keyEnded } from '../store/players/players';
import { Icon } from '../ui/Icon';
import { lazy } from '../ui/lazy';
import { useSignInAddress } from './onward';

const words = messages({ signIn: 'Sign in' }, { signIn: 'Войти' });

const AccountMenu = lazy(async () => (await import('./AccountMenu')).AccountMenu);
const SignedOutNotice = lazy(async () => (await import('./AccountMenu')).SignedOutNotice);

/** The header's way to sign in, or to the account's menu. */
export function AccountButton() {
  const text = useText(words);
  const signInAddress = useSignInAddress();
  const account = signedIn();
  const [open, setOpen] = useState(false);
  useEffect(followAccount, []);
  useEffect(() => setOpen(false), [account?.name]);
  const label = account?.name ?? text.signIn;
  const face = (
    <>
      <Icon name="person" />
      <span>{label}</span>
    </>
  );
  if (account) {
    return (
      <>
        <button
          type="button"
          class="button quiet account-button signed-in"
          aria-label={label}
          onClick={() => setOpen(true)}
        >
          {face}
        </button>
        {open && <AccountMenu name={account.name} onClose={() => setOpen(false)} />}
      </>
    );
  }
  return (
    <>
      <Link class="button quiet account-button" href={signInAddress} aria-label={label}>
        {face}
      </Link>
      {keyEnded.value && (
        <SignedOutNotice wasGuest={keyEnded.value === 'guest'} onClose={() => (keyEnded.value = undefined)} />
      )}
    </>
  );
}
