import type { ComponentChildren } from 'preact';
import { CELL } from '../../games/common/drawing/geometry';
import type { PrintableSet } from '../../games/common/sheets/set';
import { useLanguage, useText } from '../../i18n/language';
import { setWords } from './words';

export type SheetCount = 1 | 2;

/** The room on A4 in millimetres, inside the margins and under a caption. Two sheets lie side by side. */
const ROOM: Record<SheetCount, number> = { 1: 189, 2: 269 };
/** The left half runs on under the right one by this much, to be glued. */
const OVERLAP = CELL / 2;

/** The width of a cell, in whole millimetres. */
export const cellSize = ({ square }: PrintableSet, sheets: SheetCount) =>
  Math.floor((ROOM[sheets] * CELL) / square.size);

interface Props {
  /** The game's name. */
  name: string;
  set: PrintableSet;
  sheets: SheetCount;
}

/** A length in the drawing as one on paper, or on its preview. */
const onPaper = (length: number, { set, sheets }: Props) =>
  `calc(${(length * cellSize(set, sheets)) / CELL} * var(--mm))`;

function Sheet({ name, caption, children }: { name: string; caption: string; children: ComponentChildren }) {
  return (
    <section class="sheet">
      <p class="sheet-caption">
        <b>{name}</b> {caption}
      </p>
      {children}
    </section>
  );
}

export function BoardSheets(props: Props) {
  const text = useText(setWords);
  const { name, set, sheets } = props;
  const { x, y, size } = set.square;
  const part = (caption: string, from: number, to: number, extra?: ComponentChildren) => (
    <Sheet name={name} caption={caption}>
      <svg
        class="sheet-board"
        viewBox={`${from} ${y} ${to - from} ${size}`}
        style={{ width: onPaper(to - from, props), height: onPaper(size, props) }}
        aria-hidden="true"
      >
        <set.Board />
        {extra}
      </svg>
    </Sheet>
  );
  if (sheets === 1) return part(text.whole, x, x + size);
  const strip = <rect class="sheet-glue" x={set.seam} y={y} width={OVERLAP} height={size} />;
  return (
    <>
      {part(text.left, x, set.seam + OVERLAP, strip)}
      {part(text.right, set.seam, x + size)}
    </>
  );
}

export function PieceSheet(props: Props) {
  const language = useLanguage();
  return (
    <Sheet name={props.name} caption={setWords[language].pieces}>
      {props.set.counters.map(({ title, size, faces }) => (
        <div key={title.en}>
          <h2>{title[language]}</h2>
          <div class="sheet-counters" aria-hidden="true">
            {faces.map(({ paper, face }, index) => (
              <svg
                key={index}
                viewBox={`${-size / 2} ${-size / 2} ${size} ${size}`}
                style={{ width: onPaper(size, props) }}
              >
                <rect class="sheet-cut" x={-size / 2} y={-size / 2} width={size} height={size} fill={paper} />
                {face}
              </svg>
            ))}
          </div>
        </div>
      ))}
    </Sheet>
  );
}

export function RuleSheet({ name, set: { text, figures } }: Props) {
  const words = useText(setWords);
  const { lead, setup, rules } = useText(text);
  return (
    <section class="sheet rule-sheet">
      <div class="rule-sheet-top">
        <div>
          <h2 class="rule-sheet-name">{name}</h2>
          <p>{lead}</p>
          <h3>{words.setup}</h3>
          <p>{setup}</p>
        </div>
        <div aria-hidden="true">{figures.start}</div>
      </div>
      <div class="rule-sheet-rules">
        {rules.map(({ title, text: rule, figure }) => (
          <div key={title}>
            {figure && <div aria-hidden="true">{figures[figure]}</div>}
            <div>
              <h3>{title}</h3>
              <p>{rule}</p>
            </div>
          </div>
        ))}
      </div>
      <p class="sheet-caption">{words.source}</p>
    </section>
  );
}
