import type { ComponentChildren } from 'preact';

/** Draws the right half of a figure, and its reflection. */
export function Mirrored({ children }: { children: ComponentChildren }) {
  return (
    <>
      <g>{children}</g>
      <g transform="scale(-1 1)">{children}</g>
    </>
  );
}
