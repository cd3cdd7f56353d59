import { useRef, useState } from 'preact/hooks';
import { analysisAddress } from '../analysis/addresses';
import { isPassing } from '../api/http';
import type { LoadedPosition } from '../board/usePosition';
import type { GameModule, Setup } from '../games/game';
import { useLanguage } from '../i18n/language';
import { describeOutcome } from '../i18n/outcomes';
import { NewGameDialog } from '../newgame/NewGameDialog';
import { navigate } from '../routing/navigation';
import { ErrorNotice } from '../ui/ErrorNotice';
import { Icon } from '../ui/Icon';
import { editorWords } from './words';

interface Props {
  game: GameModule;
  judged: LoadedPosition;
  /** The position, once it is known to be legal. */
  setup: Setup | undefined;
}

function Judgement({ game, judged: { state, current, error, retry } }: Omit<Props, 'setup'>) {
  const language = useLanguage();
  const text = editorWords[language];
  // The last refusal stays while the next position is judged, so that the line does not flicker.
  const refusal = useRef(error);
  if (current || error) refusal.current = error;
  if (refusal.current) {
    return <ErrorNotice error={refusal.current} game={game} onRetry={isPassing(refusal.current) ? retry : undefined} />;
  }
  const ended = state?.outcome && describeOutcome(state.outcome, language, game);
  return (
    <p class={ended ? 'notice warning' : 'notice success'} role="status">
      {ended ? `${text.over} ${ended.result}. ${ended.reason}.` : text.legal}
    </p>
  );
}

/** Whether the position can stand and if not why, with the ways on from a legal one. It stays in sight. */
export function Verdict({ game, judged, setup }: Props) {
  const text = editorWords[useLanguage()];
  const [playing, setPlaying] = useState(false);
  const toAct = setup && judged.state?.toAct;
  return (
    <div class="editor-verdict">
      <Judgement game={game} judged={judged} />
      <button type="button" class="button" disabled={!setup} onClick={() => setup && navigate(analysisAddress(setup))}>
        <Icon name="search" />
        {text.analyse}
      </button>
      <button type="button" class="button primary" disabled={!toAct} onClick={() => setPlaying(true)}>
        <Icon name="play" />
        {text.play}
      </button>
      {playing && toAct && (
        <NewGameDialog game={game} start={setup} preset={{ side: toAct }} onClose={() => setPlaying(false)} />
      )}
    </div>
  );
}
