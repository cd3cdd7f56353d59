import type { GameModule } from '../../games/game';
import { useLanguage } from '../../i18n/language';
import type { LiveGame } from '../../store/games/gameStore';
import { PlayerName } from '../../ui/PlayerName';
import { RatingFigure } from '../../ui/RatingFigure';
import type { GameRating, Side } from '../../wire';
import { ClockFace } from './ClockFace';
import { playerWords } from './words';
import './players.css';

interface Props {
  game: GameModule;
  live: LiveGame;
  side: Side;
  rating?: GameRating | null;
}

export function PlayerBar({ game, live, side, rating }: Props) {
  const language = useLanguage();
  const text = playerWords[language];
  const page = live.page.value;
  const player = page.players[side];
  const mine = page.mine.includes(side);
  const sideName = game.words[language].sides[side];
  const named = page.opponent !== 'self';
  const online = page.opponent === 'friend' && player ? live.present.value?.[side] : undefined;

  function name() {
    if (!named) return sideName;
    if (!player) return page.challenge ? <PlayerName {...page.challenge.to} /> : text.emptySeat;
    if (player.level) return text.computer;
    return mine && !player.account ? (player.name ?? text.you) : <PlayerName {...player} />;
  }

  return (
    <div class={`player-bar ${page.status === 'playing' && page.toAct === side ? 'to-act' : ''}`} data-side={side}>
      <span class="player-icon">
        <game.SideIcon side={side} />
      </span>
      <span class="player-text">
        <bdi class="player-name">{name()}</bdi>
        {named && (
          <span class="player-details muted">
            {sideName}
            {player?.level && ` · ${text.level(player.level)}`}
            {player?.thinkSeconds && ` · ${text.thinks(player.thinkSeconds)}`}
            {rating && (
              <>
                {' '}
                · <RatingFigure {...rating} />
              </>
            )}
            {online !== undefined && (
              <span class={`presence ${online ? 'online' : ''}`}>{online ? text.online : text.offline}</span>
            )}
          </span>
        )}
      </span>
      {page.clock && <ClockFace live={live} clock={page.clock} side={side} sideName={sideName} mine={mine} />}
    </div>
  );
}
