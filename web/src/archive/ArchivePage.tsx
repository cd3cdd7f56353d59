import { Link } from 'wouter-preact';
import { analysisAddress } from '../analysis/addresses';
import { explorerWords } from '../analysis/explorer/words';
import { HeadingText, usualRuleset, UsualTerms } from '../analysis/start/HeadingText';
import { fetchArchiveSize, searchArchive } from '../api/archive';
import { isPassing } from '../api/http';
import { fetchPosition } from '../api/positions';
import { useLoaded } from '../api/useLoaded';
import { games } from '../games';
import type { GameModule, Setup } from '../games/game';
import { useLanguage, useText } from '../i18n/language';
import { navigate, useAddress } from '../routing/navigation';
import { store } from '../store';
import { ErrorNotice } from '../ui/ErrorNotice';
import { NotFound } from '../ui/Fallbacks';
import { Loading } from '../ui/Loading';
import { Segmented } from '../ui/Segmented';
import { useTitle } from '../ui/useTitle';
import type { ArchivedGames } from '../wire';
import { SearchForm } from './SearchForm';
import { addressOf, given, type Terms } from './terms';
import { archiveWords } from './words';
import '../analysis/start/start.css';
import './archive.css';

function SoughtPosition({ game, setup, terms }: { game: GameModule; setup: Setup; terms: Terms }) {
  const text = useText(archiveWords);
  const { data } = useLoaded(JSON.stringify(setup), () => fetchPosition(setup));
  return (
    <div class="card archive-position">
      <div class="archive-board" inert>
        {data && <game.Board state={data} orientation="first" />}
      </div>
      <div class="stack">
        <b>{text.byPosition}</b>
        <p class="muted small">{text.folded}</p>
        <div class="row">
          <Link class="button compact" href={analysisAddress(setup)}>
            {text.toBoard}
          </Link>
          <Link class="button compact" href={addressOf({ ...terms, ruleset: game.id, position: '', after: '' })}>
            {text.anyPosition}
          </Link>
        </div>
      </div>
    </div>
  );
}

function NothingFound({ found, terms }: { found: ArchivedGames; terms: Terms }) {
  const text = useText(archiveWords);
  const offers = [
    ...found.similarPlayers.map((name) => ({ name, address: addressOf({ ...terms, player: name }) })),
    ...found.similarOpponents.map((name) => ({ name, address: addressOf({ ...terms, opponent: name }) })),
  ];
  return (
    <div class="stack" role="status">
      <p class="muted">{offers.length > 0 ? text.similar : text.noMatch}</p>
      <div class="row">
        {offers.map(({ name, address }) => (
          <Link key={address} class="button compact" href={address}>
            {name}
          </Link>
        ))}
      </div>
    </div>
  );
}

function Found({ found, terms }: { found: ArchivedGames; terms: Terms }) {
  const text = useText(archiveWords);
  if (found.games.length === 0) return <NothingFound found={found} terms={terms} />;
  const usual = usualRuleset(found.games);
  return (
    <section class="stack">
      <UsualTerms ruleset={usual} />
      <ol class="card entries plain-list">
        {found.games.map(({ id, reachedAfter, ...heading }) => (
          <li key={id}>
            <Link class="entry" href={`/archive/${id}${reachedAfter === null ? '' : `?turn=${reachedAfter}`}`}>
              <HeadingText heading={{ ...heading, name: null }} usual={usual} />
            </Link>
          </li>
        ))}
      </ol>
      <div class="row spread">
        {terms.after && (
          <Link class="button" href={addressOf({ ...terms, after: '' })}>
            {text.latest}
          </Link>
        )}
        {found.next !== null && (
          <Link class="button" href={addressOf({ ...terms, after: String(found.next) })}>
            {text.older}
          </Link>
        )}
      </div>
    </section>
  );
}

function Search({ game, terms }: { game: GameModule; terms: Terms & { ruleset: string } }) {
  const text = useText(archiveWords);
  const address = addressOf(terms);
  const { data, error, reload } = useLoaded(address, () => searchArchive(given(terms)));
  const { ruleset, position } = terms;
  return (
    <>
      {position && <SoughtPosition game={game} setup={{ ruleset, position }} terms={terms} />}
      <div class="stack">
        <SearchForm key={address} game={game} terms={terms} />
        {!position && (
          <p class="muted small">
            {text.positionHint} <Link href={`/analysis/new/${game.id}`}>{text.toBoard}</Link>
          </p>
        )}
      </div>
      <ErrorNotice error={error} game={game} onRetry={error && isPassing(error) ? reload : undefined} />
      {data ? <Found found={data} terms={terms} /> : !error && <Loading />}
    </>
  );
}

function Archive({ sizes }: { sizes: Record<string, number> }) {
  const language = useLanguage();
  const text = archiveWords[language];
  const { query } = useAddress();
  const sizeOf = ({ id }: GameModule) => sizes[id] ?? 0;
  const asked = games.find(({ id }) => id === query.ruleset?.split(':')[0]);
  const game = asked ?? games.reduce((largest, other) => (sizeOf(other) > sizeOf(largest) ? other : largest));
  const terms = { ...query, ruleset: (asked && query.ruleset) ?? game.id };
  return (
    <>
      <Segmented
        label={text.holds(explorerWords[language].count(sizeOf(game)))}
        options={games.map(({ id, words }) => ({ value: id, label: words[language].name }))}
        value={game.id}
        onChange={(ruleset) => navigate(addressOf({ ...terms, ruleset, position: '', after: '' }), { replace: true })}
      />
      {sizeOf(game) > 0 ? (
        <Search game={game} terms={terms} />
      ) : (
        <p class="card muted">
          {text.noGames} <code>igroteka archive add games.zip</code>
        </p>
      )}
    </>
  );
}

/** Searches the games that the server's host has gathered. The search is in the address, so Back returns to it. */
export function ArchivePage() {
  const { title } = useText(archiveWords);
  const { data, error, reload } = useLoaded(store.can.archive ? 'size' : null, fetchArchiveSize);
  useTitle(title);
  if (!store.can.archive) return <NotFound />;
  return (
    <div class="page narrow">
      <h1>{title}</h1>
      <ErrorNotice error={error} onRetry={reload} />
      {data ? <Archive sizes={data.games} /> : !error && <Loading />}
    </div>
  );
}
