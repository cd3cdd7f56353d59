const DOUBLE_TAP_MILLIS = 350;
const DOUBLE_TAP_PIXELS = 24;

const CONTROLS = 'button, a[href], summary, dialog';
/** Marks a control, or a group of them, that people press many times in a row on purpose. */
const REPEATS = '[data-repeats]';

export interface Tap {
  time: number;
  x: number;
  y: number;
  touch: boolean;
  /** The browser's count of clicks in a row. */
  count: number;
}

/** A mouse's clicks are counted by the system, at the user's own speed. Not every browser counts a finger's. */
export function isSecondTap(first: Tap, second: Tap): boolean {
  if (!second.touch) return second.count > 1;
  const distance = Math.hypot(second.x - first.x, second.y - first.y);
  return second.time - first.time < DOUBLE_TAP_MILLIS && distance < DOUBLE_TAP_PIXELS;
}

/**
 * Makes a double tap press once. Its second tap was aimed before the first one changed the page, so it would press
 * whatever has come under the finger since, or do the same deed to the next thing.
 */
export function ignoreSecondTaps(): void {
  let touch = false;
  let first: { tap: Tap; control: Element | null } | undefined;
  addEventListener('pointerdown', (event) => (touch = event.pointerType !== 'mouse'), true);
  addEventListener(
    'click',
    (event) => {
      // A keyboard's click has no count.
      if (event.detail === 0 || !(event.target instanceof Element)) return;
      const tap = { time: event.timeStamp, x: event.screenX, y: event.screenY, touch, count: event.detail };
      const control = event.target.closest(`${CONTROLS}, input, label`);
      const repeated = control === first?.control && event.target.closest(REPEATS) !== null;
      if (first && control?.matches(CONTROLS) && !repeated && isSecondTap(first.tap, tap)) {
        event.preventDefault();
        event.stopPropagation();
        first = undefined;
      } else {
        first = { tap, control };
      }
    },
    true,
  );
}
