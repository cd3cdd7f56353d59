import type { Signal } from '@preact/signals';
import { Link } from 'wouter-preact';
import { FlipButton } from '../../board/tools/FlipButton';
import { Tool } from '../../board/tools/Tool';
import type { GameModule, Setup } from '../../games/game';
import type { PositionState } from '../../games/view';
import { describeTerms } from '../../games/terms';
import { useLanguage, useText } from '../../i18n/language';
import { NewGameDialog } from '../../newgame/NewGameDialog';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import type { Side } from '../../wire';
import { editorAddress } from '../addresses';
import { studyName, withStudyName } from '../names';
import { NameDialog } from '../naming/NameDialog';
import { namingWords } from '../naming/words';
import type { Reviewing } from '../review/useReview';
import type { Autosave } from '../saving/autosave';
import { ShareDialog } from '../share/ShareDialog';
import { nodeAt, ROOT } from '../tree/tree';
import type { Workbench } from '../tree/workbench';
import { analysisWords } from '../words';
import { TurnDialog } from './TurnDialog';

export type OpenDialog = 'turn' | 'share' | 'more' | 'play' | 'name' | null;

interface Props {
  game: GameModule;
  bench: Workbench;
  /** The position at the current turn, once it is known. */
  state: PositionState | undefined;
  review: Reviewing;
  autosave: Autosave;
  borrowed: string | undefined;
  dialog: Signal<OpenDialog>;
  near: Side;
  onFlip: (() => void) | undefined;
}

interface MoreProps {
  game: GameModule;
  here: Setup;
  onName: () => void;
  onPlay: (() => void) | undefined;
  onFlip: (() => void) | undefined;
  onClose: () => void;
}

function MoreDialog({ game, here, onName, onPlay, onFlip, onClose }: MoreProps) {
  const language = useLanguage();
  const text = analysisWords[language];
  return (
    <Dialog title={text.title} onClose={onClose}>
      <p class="muted">{describeTerms({ ruleset: here.ruleset, clock: null }, language)}</p>
      <div class="analysis-actions">
        <button type="button" class="button" disabled={!onPlay} onClick={onPlay}>
          <Icon name="play" />
          {text.playFromHere}
        </button>
        <Link class="button" href={editorAddress(here)}>
          <Icon name="edit" />
          {text.editPosition}
        </Link>
        <button type="button" class="button" onClick={onName}>
          <Icon name="book" />
          {namingWords[language].name}
        </button>
        <Link class="button" href="/analysis">
          <Icon name="upload" />
          {text.openRecord}
        </Link>
        {onFlip && <FlipButton onClick={onFlip} />}
      </div>
      {game.Appearance && <game.Appearance />}
    </Dialog>
  );
}

/** The buttons under the analysis board, and the dialogs that they open. */
export function AnalysisTools({ game, bench, state, review, autosave, borrowed, dialog, near, onFlip }: Props) {
  const text = useText(analysisWords);
  const open = dialog.value;
  const setOpen = (next: OpenDialog) => (dialog.value = next);
  const close = () => setOpen(null);
  const { study } = bench;
  const here = state && { ruleset: study.ruleset, position: state.view.position };
  const canReview = nodeAt(study.tree, ROOT).children.length > 0 && !review.progress;
  const saveAndClose = () => {
    autosave.saveNow();
    close();
  };
  const flipAndClose = () => {
    onFlip?.();
    close();
  };
  return (
    <>
      <Tool icon="chart" label={text.review} disabled={!canReview} onClick={review.start} />
      <Tool icon="edit" label={text.edit} onClick={() => setOpen('turn')} />
      <Tool icon="link" label={text.share} onClick={() => setOpen('share')} />
      <Tool icon="more" label={text.more} onClick={() => setOpen('more')} />
      {open === 'turn' && <TurnDialog key={bench.node.id} game={game} bench={bench} onClose={saveAndClose} />}
      {open === 'share' && (
        <ShareDialog
          game={game}
          bench={bench}
          state={state}
          near={near}
          autosave={autosave}
          borrowed={borrowed}
          onClose={close}
        />
      )}
      {open === 'more' && here && (
        <MoreDialog
          game={game}
          here={here}
          onName={() => setOpen('name')}
          onPlay={state.toAct ? () => setOpen('play') : undefined}
          onFlip={onFlip && flipAndClose}
          onClose={close}
        />
      )}
      {open === 'name' && (
        <NameDialog
          name={studyName(study.tags)}
          onName={(name) => bench.retag(withStudyName(study.tags, name))}
          onClose={close}
        />
      )}
      {open === 'play' && state?.toAct && (
        <NewGameDialog game={game} start={here} preset={{ side: state.toAct }} onClose={close} />
      )}
    </>
  );
}
