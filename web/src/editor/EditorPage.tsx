import { Link } from 'wouter-preact';
import { useLoaded } from '../api/useLoaded';
import type { GameModule } from '../games/game';
import { useRouteGame } from '../games/useRouteGame';
import { useText } from '../i18n/language';
import { useAddress } from '../routing/navigation';
import { ErrorNotice } from '../ui/ErrorNotice';
import { MessagePage, NotFound } from '../ui/Fallbacks';
import { Loading } from '../ui/Loading';
import { OpenEditor } from './OpenEditor';
import { loadOpening } from './opening';
import { editorWords } from './words';

function LoadedEditor({ game }: { game: GameModule }) {
  const text = useText(editorWords);
  const { url, query } = useAddress();
  const { data, error, reload } = useLoaded(url, () => loadOpening(game, query));
  if (data) return <OpenEditor key={url} game={game} {...data} />;
  if (!error) return <Loading />;
  return (
    <MessagePage title={text.title}>
      <ErrorNotice error={error} game={game} onRetry={reload} />
      <p>
        <Link href={`/editor/${game.id}?ruleset=${game.id}`}>{text.fromStart}</Link>
      </p>
    </MessagePage>
  );
}

export function EditorPage() {
  const game = useRouteGame();
  return game ? <LoadedEditor game={game} /> : <NotFound />;
}
