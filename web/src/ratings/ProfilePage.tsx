import { useState } from 'preact/hooks';
import { useParams } from 'wouter-preact';
import { isPassing } from '../api/http';
import { fetchProfile, fetchRatingHistory } from '../api/ratings';
import { useLoaded } from '../api/useLoaded';
import { BlockButton } from '../chat/blocks';
import { gameOf, games } from '../games';
import { useLanguage, useText } from '../i18n/language';
import { NewGameDialog } from '../newgame/NewGameDialog';
import { store } from '../store';
import { signedIn } from '../store/players/account';
import { ErrorNotice } from '../ui/ErrorNotice';
import { MessagePage, NotFound } from '../ui/Fallbacks';
import { Loading } from '../ui/Loading';
import { PlayerName } from '../ui/PlayerName';
import { RatingFigure } from '../ui/RatingFigure';
import { useTitle } from '../ui/useTitle';
import type { Profile, ShownRating } from '../wire';
import { PlayedGameList } from './PlayedGameList';
import { RatingGraph } from './RatingGraph';
import { ratingWords } from './words';
import './ratings.css';

function RatingSummary({ rating }: { rating: ShownRating | undefined }) {
  const text = useText(ratingWords);
  return (
    <>
      <span class="rating-card-figure">{rating?.games ? <RatingFigure {...rating} /> : '–'}</span>
      <span class="muted small">{rating?.games ? text.ratedGames(rating.games) : text.unrated}</span>
    </>
  );
}

function mostPlayed({ ratings }: Profile): string {
  return Object.entries(ratings).reduce((best, next) => (next[1].games > best[1].games ? next : best))[0];
}

function LoadedProfile({ profile }: { profile: Profile }) {
  const { name, bot, ratings } = profile;
  const language = useLanguage();
  const [game, setGame] = useState(gameOf(mostPlayed(profile)));
  const [challenging, setChallenging] = useState(false);
  const history = useLoaded(game.id, () => fetchRatingHistory(name, game.id));
  useTitle(name);
  return (
    <div class="page narrow profile">
      <div class="row spread">
        <h1>
          <PlayerName name={name} bot={bot} account plain />
        </h1>
        {name !== signedIn()?.name && (
          <div class="row">
            <button type="button" class="button primary" onClick={() => setChallenging(true)}>
              {ratingWords[language].challenge(game.words[language].name)}
            </button>
            <BlockButton name={name} />
          </div>
        )}
      </div>
      <div class="rating-cards">
        {games.map((each) => (
          <button
            key={each.id}
            type="button"
            class="card rating-card"
            aria-pressed={each === game}
            onClick={() => setGame(each)}
          >
            <span>{each.words[language].name}</span>
            <RatingSummary rating={ratings[each.id]} />
          </button>
        ))}
      </div>
      <ErrorNotice error={history.error} onRetry={history.reload} />
      {history.data && <RatingGraph {...history.data} />}
      <PlayedGameList name={name} />
      {challenging && (
        <NewGameDialog
          game={game}
          preset={{ opponent: 'friend', side: 'random', challenge: name }}
          onClose={() => setChallenging(false)}
        />
      )}
    </div>
  );
}

export function ProfilePage() {
  const text = useText(ratingWords);
  const { name = '' } = useParams();
  const { data, error, reload } = useLoaded(store.can.accounts ? name : null, () => fetchProfile(name));
  if (!store.can.accounts) return <NotFound />;
  if (data) return <LoadedProfile key={name} profile={data} />;
  if (!error) return <Loading />;
  return (
    <MessagePage title={text.profile}>
      <ErrorNotice error={error} onRetry={isPassing(error) ? reload : undefined} />
    </MessagePage>
  );
}
