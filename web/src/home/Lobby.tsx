import { Link } from 'wouter-preact';
import { fetchChallenges } from '../api/games';
import { usePolled } from '../api/useLoaded';
import { gameOf } from '../games';
import { describeTerms } from '../games/terms';
import { useLanguage, useText } from '../i18n/language';
import { describePlayer } from '../i18n/players';
import { GameRow } from '../mygames/GameRow';
import { MyGameRow } from '../mygames/MyGameRow';
import { PasteLinkField } from '../sharing/PasteLinkField';
import { store } from '../store';
import { ErrorNotice } from '../ui/ErrorNotice';
import type { Challenge } from '../wire';
import { homeWords } from './words';

const REFRESH_MILLIS = 8000;
const GAMES_SHOWN = 5;

export function GamesInProgress() {
  const text = useText(homeWords);
  const { data } = usePolled('in-progress', () => store.games.list(0, GAMES_SHOWN), REFRESH_MILLIS);
  const unfinished = data?.games.filter(({ status }) => status !== 'over') ?? [];
  return (
    <section class={`stack ${unfinished.length > 0 ? 'lobby-running' : ''}`}>
      <div class="row spread">
        <h2>{text.inProgress}</h2>
        {data && data.games.length > 0 && <Link href="/games">{text.allGames}</Link>}
      </div>
      {unfinished.length === 0 ? (
        <p class="lobby-empty muted">{text.noneInProgress}</p>
      ) : (
        <ul class="card game-rows">
          {unfinished.map((summary) => (
            <MyGameRow key={summary.id} summary={summary} />
          ))}
        </ul>
      )}
    </section>
  );
}

function ChallengeRow({ challenge }: { challenge: Challenge }) {
  const language = useLanguage();
  const text = homeWords[language];
  const { id, ruleset, host, side, mine, hostPresent } = challenge;
  const game = gameOf(ruleset);
  const terms = describeTerms(challenge, language);
  const yourSide = text.yourSide(game.words[language].sides[side].toLowerCase());
  return (
    <GameRow
      game={game}
      href={mine ? `/game/${id}` : `/join/${id}`}
      title={describePlayer({ name: host, level: null }, language)}
      details={(mine ? [terms] : [terms, yourSide, !hostPresent && text.hostAway]).filter(Boolean).join(' · ')}
      badge={
        mine ? { label: text.yours, tone: 'plain' } : { label: text.accept, tone: hostPresent ? 'urgent' : 'plain' }
      }
    />
  );
}

export function OpenChallenges() {
  const text = useText(homeWords);
  const { data, error } = usePolled('challenges', fetchChallenges, REFRESH_MILLIS);
  return (
    <section class="stack">
      <h2>{text.challenges}</h2>
      <ErrorNotice error={error} />
      {data?.challenges.length === 0 && <p class="lobby-empty muted">{text.noChallenges}</p>}
      {data && data.challenges.length > 0 && (
        <ul class="card game-rows">
          {data.challenges.map((challenge) => (
            <ChallengeRow key={challenge.id} challenge={challenge} />
          ))}
        </ul>
      )}
    </section>
  );
}

export function ReceivedLink() {
  const text = useText(homeWords);
  return (
    <section class="stack">
      <h2>{text.gotLink}</h2>
      <PasteLinkField label={text.pasteLink} />
    </section>
  );
}
