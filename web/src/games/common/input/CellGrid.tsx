import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useText } from '../../../i18n/language';
import type { Cell } from '../../view';
import { type Point, translate } from '../drawing/geometry';
import { moveCursor, type Place, rowsOf } from './cursor';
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

  function onKeyDown(event: KeyboardEvent, cell: Cell) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = moveCursor(cells, cell, event.key, stops);
    if (next) focusCell(grid.current, next);
    else if (event.key === 'Enter' || event.key === ' ') onPress(cell);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onFocus(cell: Cell) {
    setVisited(cell);
    onCursor?.(cell);
  }

  return (
    <g ref={grid} class="cell-grid" role="grid" aria-label={label} aria-description={text.keys}>
      {rowsOf(cells).map((row) => (
        <g key={row[0]?.row} role="row">
          {row.map(({ cell, at, outline, label, action }) => (
            <path
              key={cell}
              role="gridcell"
              d={outline}
              transform={translate(at)}
              data-cell={cell}
              data-action={action}
              data-target={targets.has(cell) || undefined}
              data-source={sources.has(cell) || undefined}
              tabindex={cell === cursor.cell ? 0 : -1}
              aria-label={targets.has(cell) ? `${label}, ${text.target}` : label}
              aria-selected={cell === selected}
              onKeyDown={(event) => onKeyDown(event, cell)}
              onFocus={() => onFocus(cell)}
              onBlur={() => onCursor?.(null)}
            />
          ))}
        </g>
      ))}
    </g>
  );
}
