// Arrows and marked cells as PGN comments hold them: `[%cal Ge2e4,Rd1d8]` and `[%csl Ye4]`.
import type { CellNames } from '../../games/game';
import { type Mark, PENS } from '../../games/view';

const COMMAND = /\[%(cal|csl)\s([^[\]]*)\]/g;
const COMMAND_AND_GAP = new RegExp(` ?${COMMAND.source}`, 'g');
/** Two squares are written together, as chess programs do. Other names need a `>` between them. */
const TWO_SQUARES = /^([a-z]\d+)([a-z]\d+)$/;

/** One item of a command. Its mark is null if it makes no sense on this board, and it is then only kept. */
interface Entry {
  command: string;
  text: string;
  mark: Mark | null;
}

const letterOf = (pen: string) => pen.charAt(0).toUpperCase();

const placeOf = ({ cell, to }: Mark) => `${cell} ${to ?? cell}`;

function markOf<B>(command: string, text: string, names: CellNames<B>, board: B): Mark | null {
  const kind = PENS.find((pen) => letterOf(pen) === letterOf(text));
  const rest = text.slice(1);
  const ends = (TWO_SQUARES.exec(rest)?.slice(1) ?? rest.split('>')).map((name) => names.read(name, board));
  const [cell, to] = ends;
  if (!kind || !cell || to === null || ends.length !== (command === 'cal' ? 2 : 1)) return null;
  return to && to !== cell ? { kind, cell, to } : { kind, cell };
}

function entriesIn<B>(comment: string, names: CellNames<B>, board: B): Entry[] {
  return [...comment.matchAll(COMMAND)].flatMap(([, command = '', list = '']) =>
    (list.match(/[^\s,]+/g) ?? []).map((text) => ({ command, text, mark: markOf(command, text, names, board) })),
  );
}

function entryOf<B>(mark: Mark, names: CellNames<B>, board: B): Entry {
  const ends = [mark.cell, ...(mark.to ? [mark.to] : [])].map((cell) => names.write(cell, board));
  const text = letterOf(mark.kind) + ends.join(TWO_SQUARES.test(ends.join('')) ? '' : '>');
  return { command: mark.to ? 'cal' : 'csl', text, mark };
}

export const hasDrawings = (comment: string): boolean => comment.search(COMMAND) >= 0;

/** What a comment draws on the position that it follows. */
export function drawingsIn<B>(comment: string, names: CellNames<B>, board: B): Mark[] {
  const marks = entriesIn(comment, names, board).flatMap(({ mark }) => mark ?? []);
  return [...new Map(marks.map((mark) => [placeOf(mark), mark])).values()];
}

export const withoutDrawings = (comment: string): string => comment.replace(COMMAND_AND_GAP, '').trim();

/** The comment after one more stroke. The same stroke again rubs it out, and in another colour replaces it. */
export function withStroke<B>(comment: string, stroke: Mark, names: CellNames<B>, board: B): string {
  const entries = entriesIn(comment, names, board);
  const isUnder = ({ mark }: Entry) => mark !== null && placeOf(mark) === placeOf(stroke);
  const kept = entries.filter((entry) => !isUnder(entry));
  if (entries.filter(isUnder).at(-1)?.mark?.kind !== stroke.kind) kept.push(entryOf(stroke, names, board));
  const commands = ['csl', 'cal'].map((name) => {
    const texts = kept.filter(({ command }) => command === name).map(({ text }) => text);
    return texts.length > 0 ? `[%${name} ${texts.join(',')}]` : '';
  });
  return [withoutDrawings(comment), ...commands].filter(Boolean).join(' ');
}
