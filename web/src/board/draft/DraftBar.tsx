import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameModule } from '../../games/game';
import { useText } from '../../i18n/language';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Icon } from '../../ui/Icon';
import { useRevealed } from '../../ui/useRevealed';
import type { Draft } from './useDraft';
import { boardWords } from '../words';
import './draft-bar.css';

/** Takes the focus while it is shown, so that Enter confirms, and hands it back to the board afterwards. */
function SendButton({ label, onClick }: { label: string; onClick: () => void }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    button.current?.focus({ preventScroll: true });
    return () => {
      if (before instanceof HTMLElement || before instanceof SVGElement) before.focus({ preventScroll: true });
    };
  }, []);
  return (
    <button ref={button} type="button" class="button primary" onClick={onClick}>
      <Icon name="check" />
      {label}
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
  const repeats = confirming && draft.state?.outcome?.reason === 'repetition';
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
          <button type="button" class="button" onClick={draft.undo}>
            <Icon name="undo" />
            {text.undo}
          </button>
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
