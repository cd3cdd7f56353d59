import { Link } from 'wouter-preact';
import { useLoaded } from '../../api/useLoaded';
import { useTask } from '../../api/useTask';
import { useText } from '../../i18n/language';
import { navigate, useAddress } from '../../routing/navigation';
import { store } from '../../store';
import { signInAddress } from '../../store/players/account';
import { findPlayer, joinPlayer, ownsSomething, switchToPlayer, type KnownPlayer } from '../../store/players/players';
import { playerInLink } from '../../store/players/privateLink';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { MessagePage } from '../../ui/Fallbacks';
import { Loading } from '../../ui/Loading';
import { Counts } from '../Counts';
import { deviceWords } from './words';

function Choice({ here, there }: { here: KnownPlayer; there: KnownPlayer }) {
  const text = useText(deviceWords);
  const task = useTask();
  const option = (label: string, look: string, change: (key: string) => void | Promise<void>, help?: string) => (
    <div class="field">
      <p>
        <button
          type="button"
          class={`button ${look}`}
          disabled={task.busy}
          onClick={() =>
            task.run(async () => {
              await change(there.key);
              // Replacing the address keeps the secret out of the Back button's reach.
              navigate('/games', { replace: true });
            })
          }
        >
          {label}
        </button>
      </p>
      {help && <p class="muted small">{help}</p>}
    </div>
  );
  return (
    <>
      {!here.signedIn && <p>{text.help}</p>}
      <p class="notice">
        {text.behindLink}: <Counts of={there} />
        <br />
        {text.inBrowser}: <Counts of={here} />
      </p>
      {here.signedIn && option(text.addToAccount, 'primary', joinPlayer, text.addToAccountHelp)}
      {!here.signedIn && ownsSomething(here) && (
        <>
          {option(text.join, 'primary', joinPlayer, text.joinHelp)}
          {option(text.switchOnly, '', switchToPlayer, text.switchHelp)}
        </>
      )}
      {!here.signedIn && !ownsSomething(here) && option(text.adopt, 'primary', switchToPlayer)}
      <ErrorNotice error={task.error} />
    </>
  );
}

function OpenedLink({ fragment }: { fragment: string }) {
  const text = useText(deviceWords);
  const { data, error, reload } = useLoaded(fragment, () => Promise.all([findPlayer(), playerInLink(fragment)]));
  if (!data) return error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />;
  const [here, there] = data;
  if (!there) return <p class="notice error">{text.invalid}</p>;
  if (there === 'account') {
    return (
      <p>
        {text.ofAccount} <Link href={signInAddress('/games')}>{text.signIn}</Link>
      </p>
    );
  }
  if (there.id !== here.id) return <Choice here={here} there={there} />;
  return (
    <p>
      {text.same} <Link href="/games">{text.myGames}</Link>
    </p>
  );
}

/** Where a private link leads. It asks first, since anyone can send such a link. */
export function DevicePage() {
  const text = useText(deviceWords);
  const { fragment } = useAddress();
  return (
    <MessagePage title={text.title}>
      {store.can.joinDevices ? <OpenedLink fragment={fragment} /> : <p>{text.noDevices}</p>}
    </MessagePage>
  );
}
