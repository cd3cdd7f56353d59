import type { ComponentChildren } from 'preact';
import { useText } from '../../../i18n/language';
import { useFocusReturn } from './focus';
import { act, NOTHING } from './selection';
import type { BoardInput } from './useBoardInput';
import { inputWords } from './words';

/** The strip under a board that says what to do next, and holds the actions that have no cell to press. */
export function Prompt({ text, urgent, children }: { text: string; urgent?: boolean; children?: ComponentChildren }) {
  return (
    <div class="board-prompt" data-urgent={urgent || undefined}>
      <p>{text}</p>
      {children}
    </div>
  );
}

/** Plays an action that has no cell to press, such as a pass. */
export function ActionButton({ action, input, label }: { action: string; input: BoardInput; label: string }) {
  return (
    <button
      ref={useFocusReturn<HTMLButtonElement>()}
      type="button"
      class="button primary compact"
      data-action={action}
      onClick={() => input.reply(act(action))}
    >
      {label}
    </button>
  );
}

export function PremovePrompt({ input }: { input: BoardInput }) {
  const text = useText(inputWords);
  return (
    <Prompt text={text.premove} urgent>
      <button
        ref={useFocusReturn<HTMLButtonElement>()}
        type="button"
        class="button compact"
        onClick={() => input.reply(NOTHING)}
      >
        {text.cancel}
      </button>
    </Prompt>
  );
}
