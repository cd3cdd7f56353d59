import { Link } from 'wouter-preact';
import { usePolled } from '../api/useLoaded';
import { useText } from '../i18n/language';
import { awaiting } from '../mygames/awaiting';
import { AwaitingRow } from '../mygames/AwaitingRow';
import { MyGameRow } from '../mygames/MyGameRow';
import { PasteLinkField } from '../sharing/PasteLinkField';
import { store } from '../store';
import { homeWords } from './words';

const REFRESH_MILLIS = 8000;
const GAMES_SHOWN = 5;

export function GamesInProgress() {
  const text = useText(homeWords);
  const { data } = usePolled('in-progress', () => store.games.list(0, GAMES_SHOWN), REFRESH_MILLIS);
  const unfinished = data?.games.filter(({ status }) => status !== 'over') ?? [];
  const challenges = awaiting.value.filter(({ reason }) => reason === 'challenged').slice(0, GAMES_SHOWN);
  const none = unfinished.length + challenges.length === 0;
  return (
    <section class={`stack ${none ? '' : 'lobby-running'}`}>
      <div class="row spread">
        <h2>{text.inProgress}</h2>
        {data && data.games.length > 0 && <Link href="/games">{text.allGames}</Link>}
      </div>
      {none ? (
        <p class="lobby-empty muted">{text.noneInProgress}</p>
      ) : (
        <ul class="card game-rows">
          {challenges.map((game) => (
            <AwaitingRow key={game.id} game={game} />
          ))}
          {unfinished.map((summary) => (
            <MyGameRow key={summary.id} summary={summary} />
          ))}
        </ul>
      )}
    </section>
  );
}

export function ReceivedLink() {
  const text = useText(homeWords);
  return (
    <section class="stack">
      <h2>{text.gotLink}</h2>
      <PasteLinkField label={text.pasteLink} />
    </section>
  );
}
