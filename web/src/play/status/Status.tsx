import { Link } from 'wouter-preact';
import type { GamePage } from '../../api/types';
import { DraftBar, needsDraftBar } from '../../board/draft/DraftBar';
import type { Draft } from '../../board/draft/useDraft';
import type { GameModule } from '../../games/game';
import { useText } from '../../i18n/language';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { OfferPrompt } from './OfferPrompt';
import { Result } from './Result';
import { isCutOff, isMyTurn, isPlayer } from '../live/seat';
import type { Commands } from '../live/useCommands';
import type { Help } from '../live/useHelp';
import type { History } from '../live/useHistory';
import type { LiveGame } from '../../store/games/gameStore';
import { statusWords } from './words';
import './status.css';

interface Props {
  game: GameModule;
  live: LiveGame;
  draft: Draft;
  history: History;
  help: Help;
  commands: Commands;
}

function Browsing({ history, total }: { history: History; total: number }) {
  const text = useText(statusWords);
  return (
    <div class="row spread">
      <span class="muted">{text.earlier}</span>
      <button type="button" class="button compact" onClick={() => history.show(total)}>
        {text.back}
      </button>
    </div>
  );
}

function FreeSeat({ page }: { page: GamePage }) {
  const text = useText(statusWords);
  return (
    <div class="row spread">
      <span class="muted">{text.waiting}</span>
      {page.open && (
        <Link class="button primary" href={`/join/${page.id}`}>
          {text.takeSeat}
        </Link>
      )}
    </div>
  );
}

function WhoseTurn({ game, page, help }: { game: GameModule; page: GamePage; help: Help }) {
  const text = useText(statusWords);
  const side = page.toAct ?? 'first';
  const toAct = useText(game.words).toAct[side];
  if (!isPlayer(page)) return <p class="turn-line muted">{`${text.watching} · ${toAct}`}</p>;
  if (!isMyTurn(page))
    return <p class="turn-line muted">{page.opponent === 'computer' ? text.thinking : text.theirTurn}</p>;
  return (
    <p class="turn-line mine">
      {page.opponent === 'self' ? toAct : text.yourTurn}
      <span class="turn-hint" role="status">
        {help.hinting.busy && text.hintPending}
        {!help.hinting.busy && help.hintLabel && (
          <>
            {text.hintIs} <game.TurnLabel label={help.hintLabel} side={side} />
          </>
        )}
      </span>
    </p>
  );
}

function Situation({ game, live, draft, history, help, commands }: Props) {
  const page = live.page.value;
  const text = useText(statusWords);
  if (page.outcome) return <Result game={game} page={page} outcome={page.outcome} commands={commands} />;
  if (history.browsing) return <Browsing history={history} total={page.turns.length} />;
  if (page.status === 'waiting') return <FreeSeat page={page} />;
  if (draft.stage === 'sending') return <p class="turn-line muted late">{text.sending}</p>;
  if (needsDraftBar(draft)) return <DraftBar game={game} draft={draft} />;
  return <WhoseTurn game={game} page={page} help={help} />;
}

/** What is going on, and what the viewer can do about it. */
export function Status(props: Props) {
  const { game, live, history, help, commands } = props;
  const text = useText(statusWords);
  return (
    <>
      {isCutOff(live) && (
        <p class="notice warning connection-lost" role="alert">
          {text.reconnecting}
        </p>
      )}
      <ErrorNotice error={commands.error ?? help.hinting.error} game={game} />
      <ErrorNotice error={history.earlier.error} onRetry={history.earlier.retry} />
      <OfferPrompt live={live} commands={commands} />
      <Situation {...props} />
    </>
  );
}
