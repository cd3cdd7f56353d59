import { type Point, translate } from './geometry';

/** The dot on a cell where the selected piece may go. */
export function Target({ at, hovered }: { at: Point; hovered?: boolean }) {
  return <circle class="board-target" r={hovered ? 24 : 15} transform={translate(at)} />;
}
