import { useLayoutEffect } from 'preact/hooks';
import { useText } from '../../i18n/language';
import { IconButton } from '../../ui/IconButton';
import { boardWords } from '../words';
import './tools.css';

type Step = 'first' | 'previous' | 'next' | 'last';

const KEYS: Record<string, Step> = { Home: 'first', ArrowLeft: 'previous', ArrowRight: 'next', End: 'last' };

export interface Steps {
  canGoBack: boolean;
  canGoOn: boolean;
  onStep: (step: Step) => void;
}

interface Props extends Steps {
  onFlip?: () => void;
}

/** A board, a field or a dialog may want the same keys. */
function isTaken(event: KeyboardEvent): boolean {
  const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const typing =
    event.target instanceof Element && event.target.closest('dialog, select, textarea, input:not([type=checkbox])');
  return event.defaultPrevented || modified || Boolean(typing);
}

/** Steps through a game, by its buttons or by the arrow keys, Home and End. A phone shows the two middle buttons. */
export function Stepper({ canGoBack, canGoOn, onStep, onFlip }: Props) {
  const text = useText(boardWords);
  const allowed: Record<Step, boolean> = { first: canGoBack, previous: canGoBack, next: canGoOn, last: canGoOn };
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const step = KEYS[event.key];
      if (!step || !allowed[step] || isTaken(event)) return;
      event.preventDefault();
      onStep(step);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  const button = (step: Step) => (
    <IconButton icon={step} label={text[step]} disabled={!allowed[step]} onClick={() => onStep(step)} />
  );
  return (
    <div class="stepper">
      <span class="stepper-extra">{button('first')}</span>
      <span>{button('previous')}</span>
      <span>{button('next')}</span>
      <span class="stepper-extra">{button('last')}</span>
      {onFlip && (
        <span class="stepper-extra">
          <IconButton icon="flip" label={text.flip} onClick={onFlip} />
        </span>
      )}
    </div>
  );
}
