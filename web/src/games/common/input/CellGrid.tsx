import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useText } from '../../../i18n/language';
import type { Cell } from '../../view';
import { type Point, translate } from '../drawing/geometry';
import { moveCursor, type Place, rowsOf } from './cursor';
import { cellUnder } from './usePointer';
import { inputWords } from './words';

/** A cell as the pointer, the keyboard and a screen reader meet it. */
export interface GridCell extends Place {
  at: Point;
  /** An SVG path around `at`. */
  outline: string;
  label: string;
  /** The action that a press here plays, where its move names another cell. */
  action?: string;
}

interface CellGridProps {
  label: string;
  cells: readonly GridCell[];
  selected?: Cell | null;
  /** The cells where the selected piece may go. */
  targets?: ReadonlySet<Cell>;
  /** The cells whose pieces can act. */
  sources?: ReadonlySet<Cell>;
  onPress: (cell: Cell) => void;
  onCursor?: (cell: Cell | null) => void;
}

const NONE: ReadonlySet<Cell> = new Set();

export function focusCell(within: Element | null, cell: Cell | null | undefined) {
  within?.querySelector<SVGElement>(`[data-cell="${cell}"]`)?.focus({ preventScroll: true });
}

type CellAttributes = Record<string, string | number | boolean | undefined>;

/** A move changes few rows, and the others are left as they are. */
function Row({ cells }: { cells: CellAttributes[] }) {
  return useMemo(
    () => (
      <g role="row">
        {cells.map((attributes) => (
          <path role="gridcell" {...attributes} />
        ))}
      </g>
    ),
    cells.flatMap((attributes) => Object.values(attributes)),
  );
}

/** The invisible layer on top of a board's picture. It is one tab stop, inside which the arrow keys move. */
export function CellGrid({ label, cells, selected, targets = NONE, sources = NONE, onPress, onCursor }: CellGridProps) {
  const text = useText(inputWords);
  const grid = useRef<SVGGElement>(null);
  const [visited, setVisited] = useState<Cell | null>(null);
  const stops = targets.size > 0 ? targets : sources;
  const cursor = cells.find(({ cell }) => cell === visited) ?? cells.find(({ cell }) => stops.has(cell)) ?? cells[0];

  // A cell can vanish under the cursor, as when a hive moves away from it.
  const hadFocus = grid.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) focusCell(grid.current, cursor?.cell);
  });

  if (!cursor) return null;

  function onKeyDown(event: KeyboardEvent) {
    const cell = cellUnder(event.target);
    if (!cell || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = moveCursor(cells, cell, event.key, stops);
    if (next) focusCell(grid.current, next);
    else if (event.key === 'Enter' || event.key === ' ') onPress(cell);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onFocus({ target }: FocusEvent) {
    setVisited(cellUnder(target));
    onCursor?.(cellUnder(target));
  }

  const attributesOf = ({ cell, at, outline, label, action }: GridCell): CellAttributes => ({
    key: cell,
    d: outline,
    transform: translate(at),
    'data-cell': cell,
    'data-action': action,
    'data-target': targets.has(cell) || undefined,
    'data-source': sources.has(cell) || undefined,
    tabindex: cell === cursor.cell ? 0 : -1,
    'aria-label': targets.has(cell) ? `${label}, ${text.target}` : label,
    'aria-selected': cell === selected,
  });

  return (
    <g
      ref={grid}
      class="cell-grid"
      role="grid"
      aria-label={label}
      aria-description={text.keys}
      // Chromium makes a tab stop of any SVG element that listens for the focus.
      tabindex={-1}
      onKeyDown={onKeyDown}
      onFocusCapture={onFocus}
      onBlurCapture={() => onCursor?.(null)}
    >
      {rowsOf(cells).map((row) => (
        <Row key={row[0]?.row} cells={row.map(attributesOf)} />
      ))}
    </g>
  );
}
