import type { ComponentChildren } from 'preact';

/** A piece among words. Without a label it is decoration. */
export function PieceIcon({
  radius,
  label,
  children,
}: {
  radius: number;
  label?: string;
  children: ComponentChildren;
}) {
  return (
    <svg
      class="piece-icon"
      viewBox={`${-radius} ${-radius} ${2 * radius} ${2 * radius}`}
      role={label ? 'img' : undefined}
      aria-label={label}
      aria-hidden={!label}
    >
      {children}
    </svg>
  );
}
