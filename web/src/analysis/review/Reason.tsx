import type { GameModule } from '../../games/game';
import { useLanguage } from '../../i18n/language';
import type { Mistake } from './mistakes';
import { describeCause } from './reasons';
import { TurnChip } from './TurnChip';
import { reviewWords } from './words';

interface Props {
  game: GameModule;
  mistake: Mistake;
  /** The pieces after the mistake, if they are at hand. */
  board?: unknown;
}

/** Why a turn was bad, and the reply that shows it. */
export function Reason({ game, mistake: { cause, punishment }, board }: Props) {
  const language = useLanguage();
  const [reply] = punishment;
  return (
    <>
      {cause && describeCause(cause, game, language, board)}{' '}
      {reply && cause?.kind !== 'misses-win' && (
        <>
          {reviewWords[language].threat} <TurnChip game={game} turn={reply} kind="threat" />
        </>
      )}
    </>
  );
}
