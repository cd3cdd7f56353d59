import type { ComponentChildren } from 'preact';

/** A table that scrolls sideways by itself, with the keyboard too, when the screen is too narrow for it. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="tournament-table" role="region" aria-label={label} tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}
