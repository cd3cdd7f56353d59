import { useMemo } from 'preact/hooks';
import { Link, useParams } from 'wouter-preact';
import { fetchAnalysis, fetchGameStudy } from '../api/analysis';
import { isPassing } from '../api/http';
import { fetchPosition } from '../api/positions';
import { useLoaded } from '../api/useLoaded';
import type { GameModule } from '../games/game';
import { useRouteGame } from '../games/useRouteGame';
import { useText } from '../i18n/language';
import { useAddress } from '../routing/navigation';
import { ErrorNotice } from '../ui/ErrorNotice';
import { MessagePage, NotFound } from '../ui/Fallbacks';
import { Loading } from '../ui/Loading';
import { setupIn } from './addresses';
import { AnalysisBoard, type Opening } from './AnalysisBoard';
import { blankDocument, fromStudy } from './document';
import { findUnsaved } from './unsaved';
import { analysisWords } from './words';

interface Props {
  load: () => Promise<Opening>;
  game?: GameModule;
  /** What to say if the server has nothing at this address. */
  missing?: string;
}

function Opened({ load, game, missing }: Props) {
  const text = useText(analysisWords);
  const { url } = useAddress();
  const { data, error, reload } = useLoaded(url, load);
  const opening = useMemo(() => data && { ...data, study: findUnsaved() ?? data.study }, [data]);
  if (opening) return <AnalysisBoard key={url} {...opening} />;
  if (!error) return <Loading />;
  const explanation = { 'no-help': text.liveGame, 'not-found': missing }[error.code];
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
  async function load(): Promise<Opening> {
    const { study: saved, mine } = await fetchAnalysis(id);
    const study = fromStudy(saved);
    return { study, stored: { id, study, mine } };
  }
  return <Opened load={load} missing={useText(analysisWords).noSuchAnalysis} />;
}

function PlayedGame({ reviewAtOnce }: { reviewAtOnce: boolean }) {
  const { id = '' } = useParams();
  async function load(): Promise<Opening> {
    const { study, side } = await fetchGameStudy(id);
    return { study: fromStudy(study), side, reviewAtOnce };
  }
  return <Opened load={load} />;
}

export const GameAnalysisPage = () => <PlayedGame reviewAtOnce={false} />;
export const GameReviewPage = () => <PlayedGame reviewAtOnce />;

export function NewAnalysisPage() {
  const game = useRouteGame();
  const { query } = useAddress();
  if (!game) return <NotFound />;
  const setup = setupIn(game.id, query);
  async function load(): Promise<Opening> {
    const { ruleset } = await fetchPosition(setup);
    return { study: blankDocument({ ...setup, ruleset }) };
  }
  return <Opened load={load} game={game} />;
}

export function ImportedPage() {
  const text = useText(analysisWords);
  const study = useMemo(findUnsaved, []);
  if (study) return <AnalysisBoard study={study} />;
  return (
    <MessagePage title={text.title}>
      <p>{text.notImportedHere}</p>
      <p>
        <Link href="/analysis">{text.openRecord}</Link>
      </p>
    </MessagePage>
  );
}
