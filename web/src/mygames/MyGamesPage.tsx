import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { usePolled } from '../api/useLoaded';
import { useTask } from '../api/useTask';
import { useText } from '../i18n/language';
import { StorageNotice } from '../settings/data/StorageNotice';
import { store } from '../store';
import { announce } from '../ui/announcer';
import { Confirm } from '../ui/Confirm';
import { ErrorNotice } from '../ui/ErrorNotice';
import { Loading } from '../ui/Loading';
import { useTitle } from '../ui/useTitle';
import type { GameList, GameSummary } from '../wire';
import { awaiting } from './awaiting';
import { AwaitingRow } from './AwaitingRow';
import { MyGameRow } from './MyGameRow';
import { myGamesWords } from './words';

const PAGE_SIZE = 20;
const REFRESH_MILLIS = 20_000;

/** Reads from the top each time, since a deletion or a move shifts every later page. */
async function fetchPages(count: number): Promise<GameList> {
  const games = new Map<string, GameSummary>();
  const damaged = new Set<string>();
  let next: number | null = 0;
  for (let page = 0; page < count && next !== null; page++) {
    const reply: GameList = await store.games.list(next, PAGE_SIZE);
    reply.games.forEach((game) => games.set(game.id, game));
    reply.damaged.forEach((id) => damaged.add(id));
    next = reply.next;
  }
  return { games: [...games.values()], damaged: [...damaged], next };
}

function DeleteDialog({ id, onDeleted, onClose }: { id: string; onDeleted: () => void; onClose: () => void }) {
  const text = useText(myGamesWords);
  const task = useTask();
  const remove = async () => {
    await store.games.remove(id);
    onClose();
    onDeleted();
    announce(text.deleted);
  };
  return (
    <Confirm question={text.question} verb={text.delete} onConfirm={() => task.run(remove)} onClose={onClose}>
      <p>{text.warning}</p>
      <ErrorNotice error={task.error} />
    </Confirm>
  );
}

export function MyGamesPage() {
  const text = useText(myGamesWords);
  const [pages, setPages] = useState(1);
  const [doomed, setDoomed] = useState<string | null>(null);
  const { data, error, reload } = usePolled('my-games', () => fetchPages(pages), REFRESH_MILLIS);
  // A finished game stays among the others, where it can be deleted.
  const urgent = awaiting.value.filter(({ reason }) => reason !== 'rematch-offered');
  const others = data?.games.filter((game) => !urgent.some(({ id }) => id === game.id)) ?? [];
  useTitle(text.title);
  function showMore() {
    setPages(pages + 1);
    reload();
  }
  return (
    <div class="page narrow">
      <h1>{text.title}</h1>
      <StorageNotice />
      <ErrorNotice error={error} onRetry={reload} />
      {!data && !error && <Loading />}
      {urgent.length > 0 && (
        <section class="stack">
          <h2>{text.awaiting}</h2>
          <ul class="card game-rows">
            {urgent.map((game) => (
              <AwaitingRow key={game.id} game={game} />
            ))}
          </ul>
        </section>
      )}
      {data?.games.length === 0 && urgent.length === 0 && (
        <div class="card row spread">
          <p class="muted">{text.none}</p>
          <Link class="button primary" href="/">
            {text.play}
          </Link>
        </div>
      )}
      {others.length > 0 && (
        <section class="stack">
          {urgent.length > 0 && <h2>{text.others}</h2>}
          <ul class="card game-rows">
            {others.map((summary) => (
              <MyGameRow key={summary.id} summary={summary} onDelete={() => setDoomed(summary.id)} />
            ))}
          </ul>
        </section>
      )}
      {data?.damaged.map((id) => (
        <div key={id} class="notice warning row spread">
          <span>{text.damaged(id)}</span>
          <button type="button" class="button compact" onClick={() => setDoomed(id)}>
            {text.delete}
          </button>
        </div>
      ))}
      {data && data.next !== null && (
        <button type="button" class="button" onClick={showMore}>
          {text.more}
        </button>
      )}
      {doomed && <DeleteDialog id={doomed} onDeleted={reload} onClose={() => setDoomed(null)} />}
    </div>
  );
}
