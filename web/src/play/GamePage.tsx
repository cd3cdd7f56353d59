import { useEffect } from 'preact/hooks';
import { useParams } from 'wouter-preact';
import { isPassing } from '../api/http';
import { useLoaded } from '../api/useLoaded';
import { useText } from '../i18n/language';
import { navigate } from '../routing/navigation';
import { store } from '../store';
import type { FullGame } from '../store/games/gameStore';
import { ErrorNotice } from '../ui/ErrorNotice';
import { MessagePage } from '../ui/Fallbacks';
import { Loading } from '../ui/Loading';
import { Invite } from './invite/Invite';
import { isPlayer } from './live/seat';
import { useLiveGame } from './live/useLiveGame';
import { useAlerts } from './status/useAlerts';
import { statusWords } from './status/words';
import { Table } from './Table';

const RETRY_MILLIS = 3000;

function LoadedGame({ initial }: { initial: FullGame }) {
  const text = useText(statusWords);
  const live = useLiveGame(initial);
  const page = live.page.value;
  useAlerts(page);
  // Only a rematch agreed just now is followed, so that an old game can still be looked at.
  useEffect(() => {
    if (page.rematch && page.rematch !== initial.rematch && isPlayer(page)) navigate(`/game/${page.rematch}`);
  }, [page.rematch]);

  if (live.connection.value === 'gone') return <MessagePage title={text.game}>{text.gone}</MessagePage>;
  return page.status === 'waiting' && isPlayer(page) ? <Invite live={live} /> : <Table live={live} />;
}

function Game({ id }: { id: string }) {
  const text = useText(statusWords);
  const { data, error, reload } = useLoaded(id, () => store.games.read(id));
  useEffect(() => {
    if (!error || !isPassing(error)) return undefined;
    const timer = setTimeout(reload, RETRY_MILLIS);
    return () => clearTimeout(timer);
  }, [error]);

  if (data) return <LoadedGame initial={data} />;
  if (!error) return <Loading />;
  return (
    <MessagePage title={text.game}>
      <ErrorNotice error={error} />
    </MessagePage>
  );
}

export function GamePage() {
  const { id = '' } = useParams();
  return <Game key={id} id={id} />;
}
