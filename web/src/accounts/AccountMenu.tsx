import { Link } from 'wouter-preact';
import { useTask } from '../api/useTask';
import { useText } from '../i18n/language';
import { navigate } from '../routing/navigation';
import { Dialog } from '../ui/Dialog';
import { ErrorNotice } from '../ui/ErrorNotice';
import { Icon } from '../ui/Icon';
import { profileAddress } from '../ui/PlayerName';
import { useSignInAddress } from './onward';
import { signOut } from './session';
import { accountWords, entryWords } from './words';

export function SignOutButton() {
  const text = useText(accountWords);
  const task = useTask();
  return (
    <>
      <button type="button" class="button" onClick={() => task.run(() => signOut().then(() => navigate('/')))}>
        {text.signOut}
      </button>
      <ErrorNotice error={task.error} />
    </>
  );
}

export function AccountMenu({ name, onClose }: { name: string; onClose: () => void }) {
  const text = useText(accountWords);
  return (
    <Dialog title={name} onClose={onClose}>
      <nav class="site-menu" aria-label={text.title}>
        <Link href={profileAddress(name)} onClick={onClose}>
          <Icon name="chart" />
          {text.profile}
        </Link>
        <Link href="/account" onClick={onClose}>
          <Icon name="person" />
          {text.title}
        </Link>
      </nav>
      <SignOutButton />
    </Dialog>
  );
}

/** Says why this browser's games are gone from sight. */
export function SignedOutNotice({ wasGuest, onClose }: { wasGuest: boolean; onClose: () => void }) {
  const text = useText(entryWords);
  return (
    <Dialog title={wasGuest ? text.movedTitle : text.endedTitle} onClose={onClose}>
      <p>{wasGuest ? text.movedHelp : text.endedHelp}</p>
      <Link class="button primary" href={useSignInAddress()} onClick={onClose}>
        {text.signIn}
      </Link>
    </Dialog>
  );
}
