import { useLocation } from 'preact-iso';
import { fetchMyGames } from '../api/games';
import { adoptPlayerKey, isPlayerKey, playerKey } from '../api/playerKey';
import { useLoaded } from '../api/useLoaded';
import { useText } from '../i18n/language';
import { useFragment } from '../sharing/useFragment';
import { MessagePage } from '../shell/Fallbacks';
import { ErrorNotice } from '../ui/ErrorNotice';
import { deviceWords } from './words';

const hasGames = async (key: string) => (await fetchMyGames(0, 1, key)).games.length > 0;

function Adoption({ offered }: { offered: string }) {
  const text = useText(deviceWords);
  const { route } = useLocation();
  const { data, error, reload } = useLoaded(offered, async () => ({
    here: await hasGames(playerKey()),
    there: await hasGames(offered),
  }));
  if (!data) return <ErrorNotice error={error} onRetry={reload} />;
  const adopt = () => {
    adoptPlayerKey(offered, { keepFormer: data.here });
    // Replacing the address keeps the secret out of the Back button's reach.
    route('/games', true);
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
  const offered = useFragment();
  return (
    <MessagePage title={text.title}>
      {!isPlayerKey(offered) ? (
        <p class="notice error">{text.invalid}</p>
      ) : offered === playerKey() ? (
        <p>
          {text.same} <a href="/games">{text.myGames}</a>
        </p>
      ) : (
        <Adoption offered={offered} />
      )}
    </MessagePage>
  );
}
