import type { ComponentProps } from 'preact';
import { otherSide } from '../board/sides';
import { gameOf } from '../games';
import { describeTerms } from '../games/terms';
import { useLanguage } from '../i18n/language';
import type { Language } from '../i18n/messages';
import { describeOutcome } from '../i18n/outcomes';
import { describePlayer } from '../i18n/players';
import { describeMoment } from '../i18n/time';
import { IconButton } from '../ui/IconButton';
import { PlayerName } from '../ui/PlayerName';
import type { GameSummary } from '../wire';
import { GameRow } from './GameRow';
import { myGamesWords } from './words';

function opponentOf({ opponent, players, mine }: GameSummary, language: Language): string {
  if (opponent === 'self') return myGamesWords[language].sameScreen;
  const player = players[otherSide(mine[0] ?? 'first')];
  return player ? describePlayer(player, language) : myGamesWords[language].friend;
}

function badgeOf(summary: GameSummary, language: Language): ComponentProps<typeof GameRow>['badge'] {
  const { states } = myGamesWords[language];
  const { outcome, opponent, mine } = summary;
  if (outcome?.winner && opponent !== 'self') {
    return mine.includes(outcome.winner) ? { label: states.won, tone: 'good' } : { label: states.lost, tone: 'plain' };
  }
  if (outcome) return { label: describeOutcome(outcome, language, gameOf(summary.ruleset)).result, tone: 'plain' };
  if (summary.status === 'waiting') return { label: states.waiting, tone: 'plain' };
  if (opponent === 'self') return { label: states.playing, tone: 'good' };
  return summary.myTurn ? { label: states.myTurn, tone: 'urgent' } : { label: states.theirTurn, tone: 'plain' };
}

export function MyGameRow({ summary, onDelete }: { summary: GameSummary; onDelete?: () => void }) {
  const language = useLanguage();
  const title = opponentOf(summary, language);
  const person = summary.opponent === 'friend' && summary.players[otherSide(summary.mine[0] ?? 'first')];
  const details = `${describeTerms(summary, language)} · ${describeMoment(summary.updatedAt, language)}`;
  return (
    <GameRow
      game={gameOf(summary.ruleset)}
      href={`/game/${summary.id}`}
      title={person ? <PlayerName {...person} plain /> : title}
      details={details}
      badge={badgeOf(summary, language)}
    >
      {onDelete && (
        <IconButton icon="trash" label={myGamesWords[language].deleteGame(`${title}, ${details}`)} onClick={onDelete} />
      )}
    </GameRow>
  );
}
