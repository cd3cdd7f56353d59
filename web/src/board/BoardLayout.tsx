import type { ComponentChildren } from 'preact';
import './board-layout.css';

interface Props {
  /** The page's heading, for a screen reader. Leave it out if a slot has an `h1` of its own. */
  title?: string;
  /** Gets a box of a definite size, as large as the screen allows. */
  board: ComponentChildren;
  /** On a phone these two hug the board; on a wide screen they open and close the column beside it. */
  above?: ComponentChildren;
  below?: ComponentChildren;
  /** What to do now. It comes first after the board on a phone. */
  status?: ComponentChildren;
  /** Buttons that stay within reach, at the foot of a phone's screen. */
  controls?: ComponentChildren;
  /** The rest, such as a move list. On a wide screen it takes the height that is left, and scrolls. */
  children?: ComponentChildren;
}

/** The frame of every page that is built round a board. */
export function BoardLayout({ title, board, above, below, status, controls, children }: Props) {
  return (
    <div class="board-layout">
      {title && <h1 class="visually-hidden">{title}</h1>}
      {above && <div class="board-above">{above}</div>}
      <div class="board-box">{board}</div>
      {below && <div class="board-below">{below}</div>}
      {status && <div class="board-status">{status}</div>}
      {controls && <div class="board-controls">{controls}</div>}
      {children && <div class="board-panel">{children}</div>}
    </div>
  );
}
