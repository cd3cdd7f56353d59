import { useEffect } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { useLoaded } from '../../api/useLoaded';
import type { GameModule } from '../../games/game';
import { useText } from '../../i18n/language';
import { Unloaded } from '../../lessons/Unloaded';
import { navigate, useAddress } from '../../routing/navigation';
import { useTitle } from '../../ui/useTitle';
import { mistakesAddress, puzzleAddress } from '../addresses';
import { puzzleWords } from '../words';
import { mendedIn, nextToMend, unmarkMended } from './mended';
import { MistakeTable } from './MistakeTable';
import { loadOwnMistakes, MOST_ANALYSES, type OwnMistake } from './ownMistakes';
import { boardAfter } from './useMending';
import { mistakeWords } from './words';

interface Props {
  game: GameModule;
  ids: string[];
}

function OneMistake({ mistake, ...props }: Props & { mistake: OwnMistake }) {
  const loaded = useLoaded(mistake.id, () =>
    Promise.all([boardAfter(mistake, []), boardAfter(mistake, [mistake.played.turn])]),
  );
  if (!loaded.data) return <Unloaded loaded={loaded} />;
  const [before, after] = loaded.data;
  return <MistakeTable {...props} mistake={mistake} before={before} after={after} />;
}

function NoneLeft({ game, ids }: Props) {
  const text = useText(mistakeWords);
  function again() {
    unmarkMended(game.id, ids);
    navigate(mistakesAddress(game.id, { at: ids[0] }), { replace: true });
  }
  return (
    <div class="page narrow">
      <header class="stack">
        <h1>{text.title}</h1>
        <p>{ids.length > 0 ? text.allMended(ids.length) : text.none}</p>
        <p class="muted">{text.howToGet(MOST_ANALYSES)}</p>
      </header>
      <div class="row">
        <Link class="button primary" href={puzzleAddress(game.id, null)}>
          {useText(puzzleWords).solve}
        </Link>
        <Link class="button" href="/analysis">
          {text.reviewGame}
        </Link>
        {ids.length > 0 && (
          <button type="button" class="button" onClick={again}>
            {text.again}
          </button>
        )}
      </div>
    </div>
  );
}

/** The mistake that the address names. With none, it goes to the next one's own address, which outlasts a reload. */
export function MistakesPage({ game }: { game: GameModule }) {
  const { at, after } = useAddress().query;
  const loaded = useLoaded(game.id, () => loadOwnMistakes(game.id));
  const ids = loaded.data?.map(({ id }) => id) ?? [];
  const mistake = loaded.data?.find(({ id }) => id === at);
  const next = mistake ? undefined : nextToMend(ids, mendedIn(game.id), after);
  useTitle(`${useText(mistakeWords).title}: ${useText(game.words).name}`);
  useEffect(() => {
    if (next) navigate(mistakesAddress(game.id, { at: next }), { replace: true });
  }, [next]);
  if (!loaded.data || next) return <Unloaded loaded={loaded} />;
  if (!mistake) return <NoneLeft game={game} ids={ids} />;
  return <OneMistake key={mistake.id} game={game} ids={ids} mistake={mistake} />;
}
