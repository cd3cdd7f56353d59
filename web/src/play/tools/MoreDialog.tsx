import { Link } from 'wouter-preact';
import { useTask } from '../../api/useTask';
import { describeTerms } from '../../games/terms';
import type { Scene } from '../../board/picture/picture';
import { PictureDownloads } from '../../board/picture/PictureDownloads';
import { FlipButton } from '../../board/tools/FlipButton';
import type { GameModule } from '../../games/game';
import { useLanguage } from '../../i18n/language';
import { confirmTouchMoves, hasTouchScreen, soundOn } from '../../settings/preferences';
import { SettingSwitch } from '../../settings/SettingSwitch';
import { settingsWords } from '../../settings/words';
import { saveFile } from '../../sharing/saveFile';
import { SharedLink } from '../../sharing/SharedLink';
import { store } from '../../store';
import type { FullGame } from '../../store/games/gameStore';
import { Dialog } from '../../ui/Dialog';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Icon } from '../../ui/Icon';
import { toolWords } from './words';
import './more.css';

interface Props {
  game: GameModule;
  page: FullGame;
  /** What the board shows now. */
  shown: Scene;
  onFlip: (() => void) | undefined;
  onNewGame: () => void;
  /** Given when both players are at this screen, and so can agree a draw at once. */
  onDraw: (() => void) | undefined;
  onClose: () => void;
}

/** What a player needs now and then. */
export function MoreDialog({ game, page, shown, onFlip, onNewGame, onDraw, onClose }: Props) {
  const language = useLanguage();
  const text = toolWords[language];
  const settings = settingsWords[language];
  const downloading = useTask();
  async function download() {
    const pgn = await store.games.record(page.id);
    saveFile(`${game.id}-${page.id}.pgn`, new Blob([pgn], { type: 'application/x-chess-pgn' }));
  }
  return (
    <Dialog title={text.game} onClose={onClose}>
      <p class="muted">{describeTerms(page, language)}</p>
      <div class="more-actions">
        <button type="button" class="button" onClick={onNewGame}>
          <Icon name="play" />
          {text.newGame}
        </button>
        <Link class="button" href={`/rules/${game.id}`}>
          <Icon name="book" />
          {text.rules}
        </Link>
        {/* The file would open on the analysis board. */}
        {(!page.rated || page.outcome) && (
          <button type="button" class="button" onClick={() => downloading.run(download)}>
            <Icon name="download" />
            {text.download}
          </button>
        )}
        {(page.opponent !== 'friend' || page.status === 'over') && (
          <Link class="button" href={`/game/${page.id}/print`}>
            <Icon name="print" />
            {text.print}
          </Link>
        )}
        {onFlip && <FlipButton onClick={onFlip} />}
        {onDraw && (
          <button type="button" class="button" onClick={onDraw}>
            <Icon name="draw" />
            {text.draw}
          </button>
        )}
      </div>
      <ErrorNotice error={downloading.error} />
      {game.Appearance && <game.Appearance />}
      <SettingSwitch setting={soundOn} label={settings.sound} />
      {hasTouchScreen() && <SettingSwitch setting={confirmTouchMoves} label={settings.confirm} />}
      <PictureDownloads game={game} stem={`${game.id}-${page.id}`} {...shown} />
      {store.can.hostFriends && (
        <details>
          <summary>{text.spectators}</summary>
          <SharedLink label={text.watchLink} path={`/game/${page.id}`} />
        </details>
      )}
    </Dialog>
  );
}
