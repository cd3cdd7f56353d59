import { Link } from 'wouter-preact';
import { DraftBar } from '../../board/draft/DraftBar';
import type { Draft } from '../../board/draft/useDraft';
import type { GameModule } from '../../games/game';
import { useText } from '../../i18n/language';
import { StorageNotice } from '../../settings/data/StorageNotice';
import type { FullGame, LiveGame } from '../../store/games/gameStore';
import { signedIn } from '../../store/players/account';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { ArrivalNotice } from '../links/ArrivalNotice';
import { LinkPrompt } from '../links/LinkPrompt';
import { isByLink, isCutOff, isMyTurn, isPlayer } from '../live/seat';
import type { Commands } from '../live/useCommands';
import type { Help } from '../live/useHelp';
import type { History } from '../live/useHistory';
import { ConnectionNotice } from './ConnectionNotice';
import { OfferNews, ReceivedOffer } from './OfferPrompt';
import { Result } from './Result';
import { statusWords } from './words';
import './status.css';

interface Props {
  game: GameModule;
  live: LiveGame;
  draft: Draft;
  history: History;
  help: Help;
  commands: Commands;
  onSendLink: () => void;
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

function FreeSeat({ page }: { page: FullGame }) {
  const forMe = page.challenge && page.challenge.to.name === signedIn()?.name;
  const text = useText(statusWords);
  return (
    <div class="row spread">
      <span class="muted">{text.waiting}</span>
      {(page.open || forMe) && (
        <Link class="button primary" href={`/join/${page.id}`}>
          {text.takeSeat}
        </Link>
      )}
    </div>
  );
}

function WhoseTurn({ game, page, help }: { game: GameModule; page: FullGame; help: Help }) {
  const text = useText(statusWords);
  const side = page.toAct ?? 'first';
  const toAct = useText(game.words).toAct[side];
  if (!isPlayer(page)) return <p class="turn-line muted">{`${text.watching} · ${toAct}`}</p>;
  const helping = help.hinting.busy || help.hintLabel !== undefined;
  const clockNote = page.clock?.running === null && !helping && <span class="turn-note">{text.clocksWait}</span>;
  if (!isMyTurn(page)) {
    return (
      <p class="turn-line muted">
        {page.opponent === 'computer' ? text.thinking : text.theirTurn}
        {clockNote}
      </p>
    );
  }
  return (
    <p class="turn-line mine">
      {page.mine.length > 1 ? toAct : text.yourTurn}
      <span class="turn-hint" role="status">
        {help.hinting.busy && text.hintPending}
        {!help.hinting.busy && help.hintLabel && (
          <>
            {text.hintIs} <game.TurnLabel label={help.hintLabel} side={side} />
          </>
        )}
      </span>
      {clockNote}
    </p>
  );
}

function Situation({ game, live, draft, history, help, commands, onSendLink }: Props) {
  const page = live.page.value;
  const text = useText(statusWords);
  if (page.outcome) return <Result game={game} page={page} outcome={page.outcome} commands={commands} />;
  if (history.browsing) return <Browsing history={history} total={page.turns.length} />;
  if (page.status === 'waiting') return <FreeSeat page={page} />;
  if (isByLink(page) && !isMyTurn(page)) return <LinkPrompt onSend={onSendLink} />;
  if (draft.stage === 'sending') {
    return (
      <p class="turn-line muted late" role="status">
        {isCutOff(live) ? text.moveKept : text.sending}
      </p>
    );
  }
  // A refusal stands beside whose turn it is, never in its place.
  return (
    <>
      {draft.actions.length === 0 && <WhoseTurn game={game} page={page} help={help} />}
      <DraftBar game={game} draft={draft} />
    </>
  );
}

/** What is going on, and what the viewer can do about it. */
export function Status(props: Props) {
  const { game, live, history, help, commands } = props;
  const page = live.page.value;
  return (
    <>
      <div class="table-alerts">
        <ConnectionNotice live={live} />
        <ArrivalNotice page={page} />
        <ReceivedOffer page={page} commands={commands} />
      </div>
      <ErrorNotice error={live.failure.value ?? commands.error ?? help.hinting.error} game={game} />
      <ErrorNotice error={history.earlier.error} onRetry={history.earlier.retry} />
      <Situation {...props} />
      <div class="table-news">
        <OfferNews page={page} commands={commands} />
        {isByLink(page) && page.turns.length < 2 && <StorageNotice />}
      </div>
    </>
  );
}
