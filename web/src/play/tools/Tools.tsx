import { useState } from 'preact/hooks';
import type { Draft } from '../../board/draft/useDraft';
import { otherSide } from '../../board/sides';
import type { Scene } from '../../board/picture/picture';
import { Tool } from '../../board/tools/Tool';
import type { GameModule } from '../../games/game';
import { useLanguage, useText } from '../../i18n/language';
import { NewGameDialog } from '../../newgame/NewGameDialog';
import type { FullGame } from '../../store/games/gameStore';
import { Confirm } from '../../ui/Confirm';
import { finishedGameLinks } from '../../ui/siteLinks';
import { allowsTakeBacks, canTakeBack, getsHelp, isByLink, isPlayer } from '../live/seat';
import type { Commands } from '../live/useCommands';
import type { Help } from '../live/useHelp';
import { MoreDialog } from './MoreDialog';
import { toolWords } from './words';

interface Props {
  game: GameModule;
  page: FullGame;
  commands: Commands;
  help: Help;
  draft: Draft;
  /** What the board shows now. */
  shown: Scene;
  onSendLink: () => void;
  onFlip: (() => void) | undefined;
}

/** In the middle of a turn it takes back that turn alone, which nobody has seen yet. */
function TakeBack({ page, commands, draft }: Props) {
  const label = useText(toolWords).takeBack;
  if (draft.actions.length > 0) {
    return <Tool icon="undo" label={label} disabled={draft.stage === 'sending'} onClick={draft.clear} />;
  }
  if (!allowsTakeBacks(page)) return null;
  const disabled = !canTakeBack(page) || page.offer !== null;
  return <Tool icon="undo" label={label} disabled={disabled} onClick={() => commands.offer('take-back')} />;
}

function SendLink({ onSendLink }: Props) {
  return <Tool icon="link" label={useText(toolWords).link} onClick={onSendLink} />;
}

function Hint({ help: { askHint, hinting } }: Props) {
  return (
    <Tool icon="hint" label={useText(toolWords).hint} disabled={!askHint || hinting.busy} onClick={() => askHint?.()} />
  );
}

function OfferDraw({ page, commands }: Props) {
  const disabled = page.offer !== null;
  return (
    <Tool icon="draw" label={useText(toolWords).draw} disabled={disabled} onClick={() => commands.offer('draw')} />
  );
}

function Resign({ game, page, commands }: Props) {
  const text = useText(toolWords);
  const { wins } = useText(game.words);
  const [asking, setAsking] = useState(false);
  if (page.canAbort && !isByLink(page)) return <Tool icon="close" label={text.abort} onClick={commands.abort} />;
  const loser = (page.mine.length > 1 ? page.toAct : page.mine[0]) ?? 'first';
  function resign() {
    setAsking(false);
    commands.resign();
  }
  return (
    <>
      <Tool icon="flag" label={text.resign} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm question={text.resignQuestion} verb={text.resign} onConfirm={resign} onClose={() => setAsking(false)}>
          <p>{text.resignWarning(wins[otherSide(loser)])}</p>
        </Confirm>
      )}
    </>
  );
}

function DuringPlay(props: Props) {
  return (
    <>
      {isByLink(props.page) ? <SendLink {...props} /> : <TakeBack {...props} />}
      {getsHelp(props.page) ? <Hint {...props} /> : <OfferDraw {...props} />}
      <Resign {...props} />
    </>
  );
}

function AfterPlay(props: Props) {
  const { page } = props;
  const language = useLanguage();
  const links = page.index > 0 ? finishedGameLinks(page.id) : [];
  return (
    <>
      {isByLink(page) && <SendLink {...props} />}
      {canTakeBack(page) && <TakeBack {...props} />}
      {links.map(({ href, icon, label }) => (
        <Tool key={href} icon={icon} label={label[language]} href={href} />
      ))}
    </>
  );
}

/** The buttons under the board, and the dialogs that they open. */
export function Tools(props: Props) {
  const { game, page, commands, onFlip } = props;
  const text = useText(toolWords);
  const [open, setOpen] = useState<'more' | 'new-game' | 'draw' | null>(null);
  const close = () => setOpen(null);
  const flipAndClose = () => {
    onFlip?.();
    close();
  };
  const drawAndClose = () => {
    commands.offer('draw');
    close();
  };
  const playing = page.status === 'playing' && isPlayer(page);
  return (
    <>
      {playing && <DuringPlay {...props} />}
      {page.status === 'over' && <AfterPlay {...props} />}
      <Tool icon="more" label={text.more} onClick={() => setOpen('more')} />
      {open === 'more' && (
        <MoreDialog
          game={game}
          page={page}
          shown={props.shown}
          onFlip={onFlip && flipAndClose}
          onNewGame={() => setOpen('new-game')}
          onDraw={playing && page.opponent === 'self' ? () => setOpen('draw') : undefined}
          onClose={close}
        />
      )}
      {open === 'draw' && (
        <Confirm question={text.drawQuestion} verb={text.draw} onConfirm={drawAndClose} onClose={close}>
          <p>{text.drawWarning}</p>
        </Confirm>
      )}
      {open === 'new-game' && <NewGameDialog game={game} onClose={close} />}
    </>
  );
}
