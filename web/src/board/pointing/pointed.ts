import { signal } from '@preact/signals';
import { queryKey, type LineQuery } from '../../api/positions';

/** The line of play whose last turn the mouse is on, in whatever list. */
export const pointed = signal<LineQuery | null>(null);

export function stopPointing(): void {
  pointed.value = null;
}

/**
 * Shows the last of a line's `actions` on the board; null shows nothing. It is for `pointermove`, since a list that
 * scrolls under a resting mouse is not being pointed at. A finger chooses a move outright.
 */
export function pointAt(event: PointerEvent, line: LineQuery | null): void {
  if (event.pointerType === 'touch') return;
  const now = pointed.peek();
  if (!line || !now || queryKey(line) !== queryKey(now)) pointed.value = line;
}

/** The number in `data-turn` of the move that an event is on, so that a long list needs only one listener. */
export function turnUnder({ target }: Event): number | null {
  const turn = target instanceof Element && target.closest('[data-turn]')?.getAttribute('data-turn');
  return turn ? Number(turn) : null;
}
