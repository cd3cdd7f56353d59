import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../ui/announcer';
import { useRevealed } from '../ui/useRevealed';
import './coach.css';

interface CoachProps {
  title: string;
  /** Stands beside the title. */
  aside: ComponentChildren;
  message: string;
  succeeded: boolean;
}

/** What to do on the board, and then how it went. */
export function Coach({ title, aside, message, succeeded }: CoachProps) {
  const box = useRevealed<HTMLDivElement>(message);
  useEffect(() => announce(message), [message]);
  return (
    <div ref={box} class="coach">
      <div class="coach-heading">
        <h1>{title}</h1>
        <span class="muted small">{aside}</span>
      </div>
      <p class={`notice coach-message${succeeded ? ' success' : ''}`}>{message}</p>
    </div>
  );
}

/** The answer to a legal turn that was not the one wanted. */
export function Nudge({ children }: { children: ComponentChildren }) {
  return (
    <p ref={useRevealed<HTMLParagraphElement>()} class="notice warning" role="alert">
      {children}
    </p>
  );
}
