import { Link } from 'wouter-preact';
import { useTask } from '../../api/useTask';
import { otherSide } from '../../board/sides';
import type { GameModule } from '../../games/game';
import { useLanguage, useText } from '../../i18n/language';
import type { Language } from '../../i18n/messages';
import { describeOutcome } from '../../i18n/outcomes';
import { navigate } from '../../routing/navigation';
import { nameToSend } from '../../settings/preferences';
import { store } from '../../store';
import type { FullGame } from '../../store/games/gameStore';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { useRevealed } from '../../ui/useRevealed';
import type { Result as Outcome } from '../../wire';
import { isByLink, isPlayer } from '../live/seat';
import type { Commands } from '../live/useCommands';
import { statusWords } from './words';

/** By link there is nobody to ask, so the next game simply begins, and its first link is the invitation. */
function PlayAgainByLink({ page: { ruleset, start, mine } }: { page: FullGame }) {
  const task = useTask();
  async function create() {
    const side = otherSide(mine[0] ?? 'first');
    const id = await store.games.create({ ruleset, position: start, opponent: 'friend', side, name: nameToSend() });
    navigate(`/game/${id}`);
  }
  return (
    <>
      <button type="button" class="button primary" onClick={() => task.run(create)}>
        {useText(statusWords).rematch}
      </button>
      <ErrorNotice error={task.error} />
    </>
  );
}

const offeredEnough = ({ mine, offer, offersLeft, rematch }: FullGame) =>
  !offer && !rematch && mine.some((side) => offersLeft[side] === 0);

function PlayAgain({ page, commands }: { page: FullGame; commands: Commands }) {
  const text = useText(statusWords);
  if (page.tournament)
    return (
      <Link class="button primary" href={`/tournaments/${page.tournament}`}>
        {text.tournament}
      </Link>
    );
  if (page.rematch) {
    return (
      <Link class="button primary" href={`/game/${page.rematch}`}>
        {text.nextGame}
      </Link>
    );
  }
  if (isByLink(page)) return <PlayAgainByLink page={page} />;
  if (!isPlayer(page) || page.offer || !page.players.first || !page.players.second) return null;
  if (offeredEnough(page)) return null;
  return (
    <button type="button" class="button primary" onClick={() => commands.offer('rematch')}>
      {page.opponent === 'friend' ? text.rematch : text.again}
    </button>
  );
}

/** A player with one seat reads "You won"; anyone else, "White wins". */
function asSeenFrom({ mine, challenge }: FullGame, outcome: Outcome, language: Language, game: GameModule) {
  const { declined, declinedFor } = statusWords[language];
  if (challenge?.declined) return { result: declined, reason: declinedFor[challenge.declined] };
  const neutral = describeOutcome(outcome, language, game);
  if (outcome.winner === null || mine.length !== 1) return neutral;
  const words = statusWords[language][mine[0] === outcome.winner ? 'won' : 'lost'];
  const { reason } = outcome;
  return {
    result: words.verdict,
    reason: reason === 'resignation' || reason === 'time' ? words[reason] : neutral.reason,
  };
}

interface Props {
  game: GameModule;
  page: FullGame;
  outcome: Outcome;
  commands: Commands;
}

export function Result({ game, page, outcome, commands }: Props) {
  const language = useLanguage();
  const { result, reason } = asSeenFrom(page, outcome, language, game);
  return (
    <div ref={useRevealed<HTMLDivElement>()} class="result sudden">
      <div>
        <h2>{result}</h2>
        <p class="small">{reason}</p>
        {offeredEnough(page) && <p class="small muted">{statusWords[language].noMoreRematches}</p>}
      </div>
      <PlayAgain page={page} commands={commands} />
    </div>
  );
}
