import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { exploreArchive, fetchArchiveSize } from '../../api/archive';
import { useLoaded, type Loaded } from '../../api/useLoaded';
import { sides } from '../../board/sides';
import type { GameModule } from '../../games/game';
import type { PositionState } from '../../games/view';
import { useLanguage, useText } from '../../i18n/language';
import { choice } from '../../setting';
import { store } from '../../store';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Loading } from '../../ui/Loading';
import { Segmented } from '../../ui/Segmented';
import type { ExploredPosition, IndexedGame, Side } from '../../wire';
import { ask } from '../../workers';
import { loadBook } from '../../workers/assets';
import { archiveAddress } from '../addresses';
import { queryAt } from '../tree/document';
import { nodeAt } from '../tree/tree';
import type { Workbench } from '../tree/workbench';
import { BookTable, PlayedTable, total, type TableProps } from './Tables';
import { explorerWords } from './words';

const MOST_OWN_GAMES = 1_000;
/** They travel in an address, which has a limit. */
const MOST_PREFERRED = 30;

const SOURCES = ['archive', 'mine', 'book'] as const;
const chosenSource = choice('explorerSource', [null, ...SOURCES], null);

export interface ExplorerProps {
  game: GameModule;
  bench: Workbench;
  /** The position at the current turn, once it is known. */
  state: PositionState | undefined;
}

interface SourceProps extends TableProps {
  at: ExploredPosition | null;
}

/** What `load` gives for a position. Nothing is loaded while the position is not known. */
function useAt<T>(at: ExploredPosition | null, load: (at: ExploredPosition) => Promise<T>, variant = ''): Loaded<T> {
  return useLoaded(at && `${variant} ${JSON.stringify(at)}`, () => load(at as ExploredPosition));
}

function Answer<T>({ loaded, children }: { loaded: Loaded<T>; children: (data: T) => ComponentChildren }) {
  const { data, error, reload } = loaded;
  // A row goes once it is played, and the keyboard would lose its place in the page.
  const keepFocus = ({ target, currentTarget }: JSX.TargetedMouseEvent<HTMLElement>) => {
    if (target instanceof Element && target.closest('tbody')) currentTarget.focus({ preventScroll: true });
  };
  return (
    <div class="explorer-answer" tabIndex={-1} onClick={keepFocus}>
      {error ? <ErrorNotice error={error} onRetry={reload} /> : data ? children(data) : <Loading />}
    </div>
  );
}

function ArchiveSource({ at, ...table }: SourceProps) {
  const text = useText(explorerWords);
  return (
    <Answer loaded={useAt(at, exploreArchive)}>
      {(found) => (
        <PlayedTable {...table} found={found} none={text.notReached.archive}>
          {at && <Link href={archiveAddress(at)}>{text.count(total(found.games))}</Link>}
        </PlayedTable>
      )}
    </Answer>
  );
}

async function exploreOwn(games: IndexedGame[], at: ExploredPosition) {
  const { key } = await ask('positionKey', at);
  const sightings = games.flatMap(({ turns: { [key]: turn }, result }) =>
    turn === undefined ? [] : [{ turn, result }],
  );
  return ask('continuations', { at, games: sightings });
}

function OwnSource({ at, ...table }: SourceProps) {
  const language = useLanguage();
  const text = explorerWords[language];
  const { game } = table;
  const [side, setSide] = useState<Side | 'either'>('either');
  const own = useLoaded(game.id, () => store.games.indexed(game.id, MOST_OWN_GAMES));
  const games = own.data?.games.filter(({ mine }) => side === 'either' || mine.includes(side));
  const loaded = useAt(games ? at : null, (position) => exploreOwn(games ?? [], position), side);
  return (
    <>
      <label class="explorer-side small">
        {text.mySide}
        <select
          class="input"
          value={side}
          onChange={({ currentTarget }) => setSide(currentTarget.value as typeof side)}
        >
          <option value="either">{text.eitherSide}</option>
          {sides.map((value) => (
            <option key={value} value={value}>
              {game.words[language].sides[value]}
            </option>
          ))}
        </select>
      </label>
      <Answer loaded={own.error ? { error: own.error, reload: own.reload } : loaded}>
        {(found) => (
          <PlayedTable {...table} found={found} none={text.notReached.mine}>
            {text.count(total(found.games))}
          </PlayedTable>
        )}
      </Answer>
      {own.data && own.data.next !== null && <p class="muted small">{text.onlyLatest(MOST_OWN_GAMES)}</p>}
    </>
  );
}

function BookSource({ at, ...table }: SourceProps) {
  const loaded = useAt(at, async (position) => ask('bookTurns', { at: position, book: await loadBook(table.game.id) }));
  return <Answer loaded={loaded}>{(found) => <BookTable {...table} found={found} />}</Answer>;
}

const PANELS = { archive: ArchiveSource, mine: OwnSource, book: BookSource };

/** The choice of a source, and what it has for the position. Until the user chooses, an archive with games comes first. */
export function Sources({ game, bench, state }: ExplorerProps) {
  const text = useText(explorerWords);
  const offered = SOURCES.filter((source) => source !== 'archive' || store.can.archive);
  const chosen = offered.find((source) => source === chosenSource.get());
  const undecided = !chosen && store.can.archive;
  const size = useLoaded(undecided ? 'size' : null, fetchArchiveSize);
  if (undecided && !size.data && !size.error) return <Loading />;

  const source = chosen ?? (size.data?.games[game.id] ? 'archive' : 'book');
  const Panel = PANELS[source];
  const { study, node } = bench;
  const prefer = node.children.slice(0, MOST_PREFERRED).map((id) => nodeAt(study.tree, id).turn);
  return (
    <>
      <Segmented
        label={text.source}
        options={offered.map((value) => ({ value, label: text.sources[value] }))}
        value={source}
        onChange={(value) => chosenSource.set(value)}
      />
      {state && !state.view.turnStart ? (
        <p class="muted small">{text.midTurn}</p>
      ) : (
        <Panel
          game={game}
          at={state ? { ruleset: state.ruleset, position: state.view.position, prefer } : null}
          from={queryAt(study, node.id)}
          onPlay={(turn) => bench.play([turn])}
        />
      )}
    </>
  );
}
