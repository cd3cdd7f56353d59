import { useMemo } from 'preact/hooks';
import { Link, useParams } from 'wouter-preact';
import { isPassing } from '../api/http';
import { useLoaded } from '../api/useLoaded';
import type { GameModule } from '../games/game';
import { useRouteGame } from '../games/useRouteGame';
import { useText } from '../i18n/language';
import { useAddress } from '../routing/navigation';
import { store } from '../store';
import { ErrorNotice } from '../ui/ErrorNotice';
import { MessagePage, NotFound } from '../ui/Fallbacks';
import { Loading } from '../ui/Loading';
import { setupIn } from './addresses';
import { AnalysisBoard } from './board/AnalysisBoard';
import { openArchived, openGame, openImported, openLink, openPosition, openSaved, type Opening } from './opening';
import { analysisWords } from './words';

interface Props {
  load: () => Promise<Opening>;
  game?: GameModule;
  /** What to say if the store has nothing at this address. */
  missing?: string;
  reviewAtOnce?: boolean;
}

function Opened({ load, game, missing, reviewAtOnce }: Props) {
  const text = useText(analysisWords);
  const { url, fragment } = useAddress();
  const { data, error, reload } = useLoaded(url + fragment, load);
  if (data) return <AnalysisBoard key={url + fragment} {...data} reviewAtOnce={reviewAtOnce} />;
  if (!error) return <Loading />;
  const explanations: Record<string, string | undefined> = { 'no-help': text.liveGame, 'not-found': missing };
  const explanation = explanations[error.code];
  return (
    <MessagePage title={text.title}>
      {explanation ? (
        <p class="notice" role="alert">
          {explanation}
        </p>
      ) : (
        <ErrorNotice error={error} game={game} onRetry={isPassing(error) ? reload : undefined} />
      )}
    </MessagePage>
  );
}

export function SavedAnalysisPage() {
  const { id = '' } = useParams();
  const text = useText(analysisWords);
  return <Opened load={() => openSaved(id)} missing={store.can.shareAnalyses ? text.noSuchAnalysis : text.notHere} />;
}

function PlayedGame({ reviewAtOnce }: { reviewAtOnce: boolean }) {
  const { id = '' } = useParams();
  return <Opened load={() => openGame(id)} reviewAtOnce={reviewAtOnce} />;
}

export const GameAnalysisPage = () => <PlayedGame reviewAtOnce={false} />;
export const GameReviewPage = () => <PlayedGame reviewAtOnce />;

export function NewAnalysisPage() {
  const game = useRouteGame();
  const { query } = useAddress();
  return game ? <Opened load={() => openPosition(setupIn(game.id, query))} game={game} /> : <NotFound />;
}

export function ArchivedGamePage() {
  const { id = '' } = useParams();
  const { turn } = useAddress().query;
  return store.can.archive ? <Opened load={() => openArchived(id, turn ? Number(turn) : undefined)} /> : <NotFound />;
}

export function LinkedAnalysisPage() {
  const { fragment } = useAddress();
  return <Opened load={() => openLink(fragment)} />;
}

export function ImportedPage() {
  const text = useText(analysisWords);
  const opening = useMemo(openImported, []);
  if (opening) return <AnalysisBoard {...opening} />;
  return (
    <MessagePage title={text.title}>
      <p>{text.notImportedHere}</p>
      <p>
        <Link href="/analysis">{text.openRecord}</Link>
      </p>
    </MessagePage>
  );
}
