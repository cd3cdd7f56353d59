import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { fetchGameRatings } from '../api/ratings';
import { useLoaded } from '../api/useLoaded';
import { BoardFrame } from '../board/BoardFrame';
import { BoardLayout } from '../board/BoardLayout';
import type { DraftedTurn } from '../board/draft/draft';
import { useDraft } from '../board/draft/useDraft';
import { describeTerms } from '../games/terms';
import { MoveList } from '../board/moves/MoveList';
import { otherSide } from '../board/sides';
import { Stepper } from '../board/tools/Stepper';
import { gameOf } from '../games';
import { useLanguage } from '../i18n/language';
import { confirmTouchMoves, hasTouchScreen, showAids } from '../settings/preferences';
import { SettingSwitch } from '../settings/SettingSwitch';
import { settingsWords } from '../settings/words';
import { store } from '../store';
import type { LiveGame } from '../store/games/gameStore';
import { lazy } from '../ui/lazy';
import { useRevealed } from '../ui/useRevealed';
import { warmUp } from '../workers';
import { SendLinkDialog } from './links/SendLinkDialog';
import { useLinkDialog } from './links/useLinkDialog';
import { getsHelp, isByLink, isMyTurn, queryAfter, turnsUpTo } from './live/seat';
import { useCommands } from './live/useCommands';
import { useHelp } from './live/useHelp';
import { useHistory } from './live/useHistory';
import { PlayerBar } from './players/PlayerBar';
import { Status } from './status/Status';
import { statusWords } from './status/words';
import { Tools } from './tools/Tools';
import './table.css';

const Contact = lazy(async () => (await import('./Contact')).Contact);

/** The last action of a long turn can be undone like the others, unless it ends the game. */
function needsConfirming({ actions, after }: DraftedTurn): boolean {
  if (after.outcome?.reason === 'repetition' || (confirmTouchMoves.get() && hasTouchScreen())) return true;
  return actions.length > 1 && !after.outcome;
}

/** The board of a game, with everything round it. */
export function Table({ live }: { live: LiveGame }) {
  const page = live.page.value;
  const game = gameOf(page.ruleset);
  const language = useLanguage();
  const [flipped, setFlipped] = useState(false);
  const history = useHistory(page);
  const commands = useCommands(live);
  const draft = useDraft(queryAfter(page), {
    keepAs: `game/${page.id}`,
    forgetsOtherPositions: true,
    // A turn by link cannot be taken back, since its link may have been sent.
    needsConfirming: (turn) => isByLink(page) || needsConfirming(turn),
    onTurn: ({ actions }) =>
      live.send({ type: 'action', index: page.index, action: actions.join(','), version: page.version }),
  });
  useEffect(draft.dismiss, [live.connection.value === 'live']);
  // The rules judge each move on this device, and should be loaded before the first is made.
  useEffect(() => warmUp(), []);
  const help = useHelp(page, draft);
  const ratings = useLoaded(page.rated ? `${page.id} ${page.status}` : null, () => fetchGameRatings(page.id)).data;
  const [sendingLink, setSendingLink] = useLinkDialog(page);
  const parts = { game, draft, help, commands, onSendLink: () => setSendingLink(true) };
  // On a short phone the site's header gives way, so that both clocks and the status are in sight.
  const nearBar = useRevealed<HTMLDivElement>();

  const home = page.mine.length === 1 && page.mine[0] === 'second' ? 'second' : 'first';
  const near = flipped ? otherSide(home) : home;
  const flip = game.flips ? () => setFlipped(!flipped) : undefined;
  const acting = isMyTurn(page) && !history.browsing;
  const premoves = page.clock && page.status === 'playing' && page.mine.length === 1 && !history.browsing;
  const { shown } = history;
  const scene = {
    state: history.earlier.state ?? (isMyTurn(page) ? draft.state : undefined) ?? page,
    orientation: near,
  };
  const total = page.turns.length;
  const stepTo = { first: 0, previous: shown - 1, next: shown + 1, last: total };

  return (
    <div class="game-table">
      <BoardLayout
        title={describeTerms(page, language)}
        above={<PlayerBar game={game} live={live} side={otherSide(near)} rating={ratings?.[otherSide(near)]} />}
        board={
          <BoardFrame
            game={game}
            {...scene}
            onAction={acting ? draft.play : undefined}
            premoveFor={premoves ? home : undefined}
            marks={acting ? [...help.marks, ...draft.marks] : []}
          />
        }
        below={
          <div ref={nearBar} class="near-bar">
            <PlayerBar game={game} live={live} side={near} rating={ratings?.[near]} />
          </div>
        }
        status={<Status {...parts} live={live} history={history} />}
        controls={
          <>
            <Tools {...parts} page={page} shown={scene} onFlip={flip} />
            <Stepper
              canGoBack={shown > 0}
              canGoOn={shown < total}
              onStep={(step) => history.show(stepTo[step])}
              onFlip={flip}
            />
          </>
        }
      >
        <MoveList
          game={game}
          turns={page.turns}
          shown={shown}
          onShow={history.show}
          lineTo={(count) => turnsUpTo(page, count)}
        />
        {page.tournament && !page.outcome && (
          <Link href={`/tournaments/${page.tournament}`}>{statusWords[language].tournament}</Link>
        )}
        {getsHelp(page) && <SettingSwitch setting={showAids} label={settingsWords[language].aids} />}
        {live.chatChanges && page.opponent === 'friend' && page.mine.length === 1 && (
          <Contact live={live} side={home} />
        )}
        {sendingLink && store.games.links && (
          <SendLinkDialog links={store.games.links} page={page} onClose={() => setSendingLink(false)} />
        )}
      </BoardLayout>
    </div>
  );
}
