import type { ComponentChildren } from 'preact';
import { useText } from '../i18n/language';
import { messages } from '../i18n/messages';
import { Icon } from './Icon';
import { useLightTheme } from './theme';
import './print-bar.css';

const words = messages({ print: 'Print', back: 'Back' }, { print: 'Печать', back: 'Назад' });

interface Props {
  /** What is still being made, in words. The button waits for it. */
  waitingFor?: string;
  /** The choices that shape what is printed. */
  children: ComponentChildren;
}

/** The controls at the top of a page that previews paper. They are not printed. */
export function PrintBar({ waitingFor, children }: Props) {
  const text = useText(words);
  useLightTheme();
  return (
    <div class="card stack screen-only">
      {children}
      <div class="row">
        <button type="button" class="button primary" disabled={waitingFor !== undefined} onClick={() => print()}>
          <Icon name="print" />
          {text.print}
        </button>
        {history.length > 1 && (
          <button type="button" class="button" onClick={() => history.back()}>
            {text.back}
          </button>
        )}
        <span class="muted small" role="status">
          {waitingFor}
        </span>
      </div>
    </div>
  );
}
