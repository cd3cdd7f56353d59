import { useState } from 'preact/hooks';
import { fetchLobby } from '../api/games';
import { usePolled } from '../api/useLoaded';
import { gameOf } from '../games';
import { describeTerms } from '../games/terms';
import { useLanguage, useText } from '../i18n/language';
import { describeMoment } from '../i18n/time';
import { GameRow } from '../mygames/GameRow';
import { ErrorNotice } from '../ui/ErrorNotice';
import { PlayerName } from '../ui/PlayerName';
import { RatingFigure } from '../ui/RatingFigure';
import type { PublicGamesChallenge, PublicGamesEntrant, PublicGamesLive } from '../wire';
import { lobbyWords } from './words';
import './lobby.css';

const REFRESH_MILLIS = 3000;
const LIVE_SHOWN = 5;

function Entrant({ player, rating }: PublicGamesEntrant) {
  return (
    <span class="entrant">
      <PlayerName {...player} plain /> {rating && <RatingFigure {...rating} />}
    </span>
  );
}

function ChallengeRow({ challenge }: { challenge: PublicGamesChallenge }) {
  const language = useLanguage();
  const text = lobbyWords[language];
  const { id, ruleset, host, side, mine, clock } = challenge;
  const game = gameOf(ruleset);
  const terms = describeTerms(challenge, language);
  const yourSide = text.yourSide(game.words[language].sides[side].toLowerCase());
  // By correspondence nobody expects the host to be there.
  const away = !challenge.hostPresent && !clock?.daysPerTurn;
  return (
    <GameRow
      game={game}
      href={mine ? `/game/${id}` : `/join/${id}`}
      title={<Entrant {...host} />}
      details={(mine ? [terms] : [terms, yourSide, away && text.hostAway]).filter(Boolean).join(' · ')}
      badge={mine ? { label: text.yours, tone: 'plain' } : { label: text.accept, tone: away ? 'plain' : 'urgent' }}
    />
  );
}

function LiveRow({ live }: { live: PublicGamesLive }) {
  const language = useLanguage();
  return (
    <GameRow
      game={gameOf(live.ruleset)}
      href={`/game/${live.id}`}
      title={
        <>
          <Entrant {...live.first} /> – <Entrant {...live.second} />
        </>
      }
      details={`${describeTerms(live, language)} · ${describeMoment(live.updatedAt, language)}`}
      badge={{ label: lobbyWords[language].watch, tone: 'plain' }}
    />
  );
}

function LiveGames({ games }: { games: PublicGamesLive[] }) {
  const text = useText(lobbyWords);
  const [all, setAll] = useState(false);
  // The server puts the latest move first. Rows that changed places with each move could not be tapped.
  const [firstSeen] = useState(() => new Set<string>());
  games.forEach(({ id }) => firstSeen.add(id));
  const steady = [...firstSeen].flatMap((id) => games.filter((game) => game.id === id));
  return (
    <section class="stack lobby-live">
      <h2>{text.live}</h2>
      <ul class="card game-rows">
        {steady.slice(0, all ? undefined : LIVE_SHOWN).map((live) => (
          <LiveRow key={live.id} live={live} />
        ))}
      </ul>
      {!all && games.length > LIVE_SHOWN && (
        <button type="button" class="button" onClick={() => setAll(true)}>
          {text.more}
        </button>
      )}
    </section>
  );
}

/** The games that anyone may join or watch. */
export function PublicGames() {
  const text = useText(lobbyWords);
  const { data, error } = usePolled('lobby', fetchLobby, REFRESH_MILLIS);
  return (
    <>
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
      {data && data.live.length > 0 && <LiveGames games={data.live} />}
    </>
  );
}
