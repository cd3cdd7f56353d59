import { useEffect } from 'preact/hooks';
import { Link, useParams } from 'wouter-preact';
import { useLoaded } from '../../api/useLoaded';
import { useText } from '../../i18n/language';
import { navigate } from '../../routing/navigation';
import { nameToSend } from '../../settings/preferences';
import { store } from '../../store';
import type { GameLinks } from '../../store/games/gameStore';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { MessagePage, NotFound } from '../../ui/Fallbacks';
import { Loading } from '../../ui/Loading';
import type { Refusal } from '../../wire/refusal';
import { lastOpened } from './ArrivalNotice';
import { readGameLink } from './gameLink';
import { linkWords } from './words';

/** These refusals are of one turn, which their English detail names. */
const OF_A_TURN = ['link-rewrites-moves', 'link-plays-your-turn', 'link-illegal-move'];

function Refused({ packed, error, onRetry }: { packed: string; error: Refusal; onRetry: () => void }) {
  const text = useText(linkWords);
  const { data: copy } = useLoaded(packed, async () => store.games.read(readGameLink(packed).id));
  return (
    <MessagePage title={text.refused}>
      <ErrorNotice error={error} onRetry={error.code.startsWith('link-') ? undefined : onRetry} />
      {OF_A_TURN.includes(error.code) && (
        <p class="muted small" lang="en">
          {error.detail}
        </p>
      )}
      <p>{text.unchanged}</p>
      {copy && (
        <p>
          <Link class="button primary" href={`/game/${copy.id}`}>
            {text.myCopy}
          </Link>
        </p>
      )}
    </MessagePage>
  );
}

function Opening({ links, packed }: { links: GameLinks; packed: string }) {
  const { data, error, reload } = useLoaded(packed, async () => links.open(readGameLink(packed), nameToSend()));
  useEffect(() => {
    if (!data) return;
    lastOpened.value = data;
    navigate(`/game/${data.game.id}`, { replace: true });
  }, [data]);
  return error ? <Refused packed={packed} error={error} onRetry={reload} /> : <Loading />;
}

/** Where a game's link leads: it is checked and saved, and then the game opens. */
export function OpenLinkPage() {
  const { '*': packed = '' } = useParams();
  const { links } = store.games;
  return links ? <Opening links={links} packed={packed} /> : <NotFound />;
}
