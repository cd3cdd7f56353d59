import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useText } from '../../../i18n/language';
import { useFocusReturn } from './focus';
import { NOTHING, type Reply } from './selection';
import { inputWords } from './words';
import './question.css';

export interface Answer {
  label: string;
  picture: ComponentChildren;
  reply: Reply;
}

interface QuestionProps {
  question: string;
  answers: readonly Answer[];
  onReply: (reply: Reply) => void;
}

/** Keeps the keys that would otherwise step through the game, and so close the question. */
function moveAmongButtons(event: KeyboardEvent, dialog: HTMLElement) {
  const buttons = [...dialog.querySelectorAll('button')];
  const index = buttons.findIndex((button) => button === document.activeElement);
  const steps: Record<string, number | undefined> = {
    ArrowLeft: index - 1,
    ArrowUp: index - 1,
    ArrowRight: index + 1,
    ArrowDown: index + 1,
    Tab: index + (event.shiftKey ? -1 : 1),
    Home: 0,
    End: -1,
  };
  const next = steps[event.key];
  if (next === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  buttons.at(next % buttons.length)?.focus({ preventScroll: true });
}

/** Asks, over the board, which of several things a press meant. */
export function Question({ question, answers, onReply }: QuestionProps) {
  const dialog = useFocusReturn<HTMLDivElement>();
  useLayoutEffect(() => dialog.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  return (
    <div class="board-question" onClick={(event) => event.target === event.currentTarget && onReply(NOTHING)}>
      <div
        ref={dialog}
        role="dialog"
        aria-label={question}
        tabIndex={-1}
        onKeyDown={(event) => moveAmongButtons(event, event.currentTarget)}
      >
        <p>{question}</p>
        <div class="board-answers">
          {answers.map(({ label, picture, reply }) => (
            <button
              key={label}
              type="button"
              class="button quiet"
              data-action={reply.action}
              onClick={() => onReply(reply)}
            >
              {picture}
              {label}
            </button>
          ))}
        </div>
        <button type="button" class="button compact" onClick={() => onReply(NOTHING)}>
          {useText(inputWords).cancel}
        </button>
      </div>
    </div>
  );
}
