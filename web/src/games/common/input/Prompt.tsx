import type { ComponentChildren } from 'preact';

/** The strip under a board that says what to do next, and holds the actions that have no cell to press. */
export function Prompt({ text, urgent, children }: { text: string; urgent?: boolean; children?: ComponentChildren }) {
  return (
    <div class="board-prompt" data-urgent={urgent || undefined}>
      <p>{text}</p>
      {children}
    </div>
  );
}
