import { useEffect, useRef, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { fetchAwaitingGames } from '../api/games';
import { usePolled } from '../api/useLoaded';
import { playSound } from '../board/sound';
import { gameOf } from '../games';
import { useLanguage } from '../i18n/language';
import type { Language } from '../i18n/messages';
import { useAddress } from '../routing/navigation';
import { Icon } from '../ui/Icon';
import { IconButton } from '../ui/IconButton';
import { uiWords } from '../ui/words';
import type { AwaitingGamesGame } from '../wire';
import { addressOf, awaiting } from './awaiting';
import { myGamesWords } from './words';
import './awaiting.css';

const REFRESH_MILLIS = 5000;
const HIDDEN_REFRESH_MILLIS = 30_000;

const newsOf = ({ id, version }: AwaitingGamesGame) => `${id} ${version}`;

function describe({ reason, ruleset, opponent }: AwaitingGamesGame, language: Language): string {
  const parts = [myGamesWords[language].awaits[reason], gameOf(ruleset).words[language].name, opponent.name];
  return parts.filter(Boolean).join(' · ');
}

/** Tells a player who is elsewhere on the site that a friend awaits their move, or their answer to a challenge or a rematch. */
export function AwaitingGames() {
  const language = useLanguage();
  const { path } = useAddress();
  const { data, reload } = usePolled('awaiting', fetchAwaitingGames, REFRESH_MILLIS);
  const [latest, setLatest] = useState<string>();
  const heard = useRef<Set<string>>();
  const elsewhere = data?.games.filter((game) => path !== addressOf(game)) ?? [];
  useEffect(reload, [path]);
  // A tab that is out of sight can still sound the news.
  useEffect(() => {
    const timer = setInterval(() => document.hidden && reload(), HIDDEN_REFRESH_MILLIS);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (!data) return;
    awaiting.value = data.games;
    // What already waited when the page was opened gets the button alone.
    const fresh = elsewhere.find((game) => heard.current?.has(newsOf(game)) === false);
    heard.current = new Set(data.games.map(newsOf));
    if (!fresh) return;
    setLatest(newsOf(fresh));
    playSound('attention');
  }, [data]);

  const announced = elsewhere.find((game) => newsOf(game) === latest);
  const game = announced ?? elsewhere[0];
  if (!game) return null;
  const label = describe(game, language);
  const close = () => setLatest(undefined);
  return (
    <>
      <Link
        class="button quiet icon-only awaiting"
        href={elsewhere.length > 1 ? '/games' : addressOf(game)}
        aria-label={label}
        title={label}
      >
        <Icon name="people" />
        <span class="awaiting-count">{elsewhere.length}</span>
      </Link>
      {announced && (
        <div key={latest} class="notice awaiting-news sudden">
          <span role="alert">{label}</span>
          <Link class="button compact primary" href={addressOf(game)} onClick={close}>
            {myGamesWords[language].open}
          </Link>
          <IconButton icon="close" label={uiWords[language].close} onClick={close} />
        </div>
      )}
    </>
  );
}
