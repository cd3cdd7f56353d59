import { useLayoutEffect } from 'preact/hooks';
import { useFocusReturn } from '../../games/common/input/focus';
import type { GameModule } from '../../games/game';
import { useText } from '../../i18n/language';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Icon } from '../../ui/Icon';
import { useRevealed } from '../../ui/useRevealed';
import { boardWords } from '../words';
import type { Draft } from './useDraft';
import './draft-bar.css';

/** Takes the focus while it is shown, so that Enter confirms. */
function SendButton({ label, onClick }: { label: string; onClick: () => void }) {
  const button = useFocusReturn<HTMLButtonElement>();
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <button ref={button} type="button" class="button primary" onClick={onClick}>
      <Icon name="check" />
      {label}
    </button>
  );
}

function UndoButton({ onClick }: { onClick: () => void }) {
  return (
    <button ref={useFocusReturn<HTMLButtonElement>()} type="button" class="button" data-repeats onClick={onClick}>
      <Icon name="undo" />
      {useText(boardWords).undo}
    </button>
  );
}

/** Whether a {@link DraftBar} has anything to show. */
export function needsDraftBar({ actions, stage, refusal }: Draft): boolean {
  return refusal !== null || (actions.length > 0 && stage !== 'sending');
}

/** The rule that the last try broke, and the buttons that undo and confirm a turn. */
export function DraftBar({ game, draft }: { game: GameModule; draft: Draft }) {
  const text = useText(boardWords);
  const confirming = draft.stage === 'confirming';
  const repeats = confirming && draft.repeats;
  const box = useRevealed<HTMLDivElement>(draft.refusal ?? draft.actions.length);
  if (!needsDraftBar(draft)) return null;
  return (
    <div ref={box} class="draft-box">
      <ErrorNotice error={draft.refusal} game={game} />
      {repeats && (
        <p class="notice warning" role="alert">
          {text.repetition}
        </p>
      )}
      {draft.actions.length > 0 && draft.stage !== 'sending' && (
        <div class="draft-bar">
          <UndoButton onClick={draft.undo} />
          {confirming ? (
            <SendButton label={repeats ? text.sendAnyway : text.send} onClick={draft.send} />
          ) : (
            <span class="muted">{text.goOn}</span>
          )}
        </div>
      )}
    </div>
  );
}
