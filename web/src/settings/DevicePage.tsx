import { Link } from 'wouter-preact';
import { fetchMyGames } from '../api/games';
import { adoptPlayerKey, isPlayerKey, playerKey } from '../api/playerKey';
import { useLoaded } from '../api/useLoaded';
import { useText } from '../i18n/language';
import { navigate, useAddress } from '../routing/navigation';
import { ErrorNotice } from '../ui/ErrorNotice';
import { MessagePage } from '../ui/Fallbacks';
import { deviceWords } from './words';

const hasGames = async (key: string) => (await fetchMyGames(0, 1, key)).games.length > 0;

function Adoption({ offered }: { offered: string }) {
  const text = useText(deviceWords);
  const { data, error, reload } = useLoaded(offered, async () => ({
    here: await hasGames(playerKey()),
    there: await hasGames(offered),
  }));
  if (!data) return <ErrorNotice error={error} onRetry={reload} />;
  const adopt = () => {
    adoptPlayerKey(offered, { keepFormer: data.here });
    // Replacing the address keeps the secret out of the Back button's reach.
    navigate('/games', { replace: true });
  };
  return (
    <>
      <p>{text.help}</p>
      {data.here && <p class="notice warning">{text.hasGames}</p>}
      {!data.there && <p class="notice">{text.noGames}</p>}
      <p>
        <button type="button" class="button primary" onClick={adopt}>
          {text.adopt}
        </button>
      </p>
    </>
  );
}

/** Where a private link leads. It asks first, since anyone can send such a link. */
export function DevicePage() {
  const text = useText(deviceWords);
  const offered = useAddress().fragment;
  return (
    <MessagePage title={text.title}>
      {!isPlayerKey(offered) ? (
        <p class="notice error">{text.invalid}</p>
      ) : offered === playerKey() ? (
        <p>
          {text.same} <Link href="/games">{text.myGames}</Link>
        </p>
      ) : (
        <Adoption offered={offered} />
      )}
    </MessagePage>
  );
}
