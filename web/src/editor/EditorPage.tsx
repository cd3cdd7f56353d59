import type { ComponentType } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { editorAddress, setupIn } from '../analysis/addresses';
import { fetchPosition } from '../api/positions';
import type { PositionReply } from '../api/types';
import { useLoaded } from '../api/useLoaded';
import { marksOfRefusal } from '../board/marks';
import { usePosition } from '../board/usePosition';
import type { EditorProps, GameModule, Setup } from '../games/game';
import { useRouteGame } from '../games/useRouteGame';
import { useText } from '../i18n/language';
import { currentAddress, rewriteAddress, useAddress } from '../routing/navigation';
import { ErrorNotice } from '../ui/ErrorNotice';
import { MessagePage, NotFound } from '../ui/Fallbacks';
import { Loading } from '../ui/Loading';
import { useTitle } from '../ui/useTitle';
import { PositionField } from './PositionField';
import { Verdict } from './Verdict';
import { editorWords } from './words';
import './editor-page.css';

interface Props {
  game: GameModule;
  Editor: ComponentType<EditorProps>;
  start: PositionReply;
}

const setupOf = ({ ruleset, view }: PositionReply): Setup => ({ ruleset, position: view.position });

function Workshop({ game, Editor, start }: Props) {
  const title = `${useText(editorWords).title} · ${useText(game.words).name}`;
  // An editor reads only the position that it opens with, so a typed one gets a new editor.
  const [opening, setOpening] = useState({ state: start, count: 0 });
  const [edited, setSetup] = useState<Setup>();
  const setup = edited ?? setupOf(start);
  const judged = usePosition(setup);
  const legal = judged.current ? judged.state : undefined;
  useTitle(title);

  useEffect(() => {
    const stillHere = currentAddress().startsWith('/editor/');
    if (edited && legal && stillHere) rewriteAddress(editorAddress(setupOf(legal)));
  }, [legal]);

  function open(state: PositionReply) {
    setOpening({ state, count: opening.count + 1 });
    setSetup(setupOf(state));
  }

  return (
    <div class="page editor-page">
      <h1>{title}</h1>
      <Editor
        key={opening.count}
        initial={{ ruleset: opening.state.ruleset, state: opening.state }}
        onChange={setSetup}
        marks={marksOfRefusal(judged.error ?? null)}
      />
      <PositionField game={game} setup={setup} onOpen={open} />
      <Verdict game={game} judged={judged} setup={legal && setupOf(legal)} />
    </div>
  );
}

function LoadedEditor({ game }: { game: GameModule }) {
  const text = useText(editorWords);
  const { url, query } = useAddress();
  const { data, error, reload } = useLoaded(url, () =>
    Promise.all([game.loadEditor(), fetchPosition(setupIn(game.id, query))]),
  );
  if (data) return <Workshop key={url} game={game} Editor={data[0]} start={data[1]} />;
  if (!error) return <Loading />;
  return (
    <MessagePage title={text.title}>
      <ErrorNotice error={error} game={game} onRetry={reload} />
      <p>
        <Link href={`/editor/${game.id}`}>{text.fromStart}</Link>
      </p>
    </MessagePage>
  );
}

export function EditorPage() {
  const game = useRouteGame();
  return game ? <LoadedEditor game={game} /> : <NotFound />;
}
