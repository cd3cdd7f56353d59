import { type Pen, PENS } from '../../games/view';
import { useText } from '../../i18n/language';
import { messages } from '../../i18n/messages';
import { IconButton } from '../../ui/IconButton';

const words = messages(
  {
    draw: 'Draw arrows and mark cells',
    hint: 'Drag for an arrow, tap to mark',
    clear: 'Rub out the drawings',
    pens: { green: 'Green', red: 'Red', yellow: 'Yellow', blue: 'Blue' },
  },
  {
    draw: 'Рисовать стрелки и метки',
    hint: 'Проведите стрелку или отметьте поле',
    clear: 'Стереть нарисованное',
    pens: { green: 'Зелёный', red: 'Красный', yellow: 'Жёлтый', blue: 'Синий' },
  },
);

interface Props {
  /** Null while the board is for moving pieces. */
  pen: Pen | null;
  onPen: (pen: Pen | null) => void;
  onClear: (() => void) | undefined;
}

/** A button in the corner of the strip under a board. Pressed, it takes the whole strip for the pens. */
export function PenBar({ pen, onPen, onClear }: Props) {
  const text = useText(words);
  return (
    <div class="pen-bar" onKeyDown={({ key }) => key === 'Escape' && onPen(null)}>
      <IconButton icon="brush" label={text.draw} pressed={pen !== null} onClick={() => onPen(pen ? null : 'green')} />
      {pen && (
        <>
          {PENS.map((colour) => (
            <button
              key={colour}
              type="button"
              class={`pen mark-${colour}`}
              aria-label={text.pens[colour]}
              title={text.pens[colour]}
              aria-pressed={colour === pen}
              onClick={() => onPen(colour)}
            />
          ))}
          <p class="muted">{text.hint}</p>
          <IconButton icon="trash" label={text.clear} disabled={!onClear} onClick={() => onClear?.()} />
        </>
      )}
    </div>
  );
}
