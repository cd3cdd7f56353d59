import { gameOf } from '../games';
import { describeTerms } from '../games/terms';
import { useLanguage } from '../i18n/language';
import { PlayerName } from '../ui/PlayerName';
import type { AwaitingGamesGame } from '../wire';
import { addressOf } from './awaiting';
import { GameRow } from './GameRow';
import { myGamesWords } from './words';

export function AwaitingRow({ game }: { game: AwaitingGamesGame }) {
  const language = useLanguage();
  return (
    <GameRow
      game={gameOf(game.ruleset)}
      href={addressOf(game)}
      title={<PlayerName {...game.opponent} plain />}
      details={describeTerms(game, language)}
      badge={{ label: myGamesWords[language].awaits[game.reason], tone: 'urgent' }}
    />
  );
}
