import { useId } from 'preact/hooks';
import { useText } from '../i18n/language';
import { editorWords } from './words';

interface Props {
  value: string;
  onInput: (text: string) => void;
  /** Absent while the field holds nothing new that the board can show. */
  onSetUp: (() => void) | undefined;
}

/** The position string, to copy or to replace with another. */
export function PositionField({ value, onInput, onSetUp }: Props) {
  const text = useText(editorWords);
  const id = useId();

  function submit(event: Event) {
    event.preventDefault();
    onSetUp?.();
  }

  return (
    <form class="field" onSubmit={submit}>
      <label class="field-label" for={id}>
        {text.positionString}
      </label>
      <div class="input-row">
        <input
          id={id}
          class="input"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={value}
          onInput={(event) => onInput(event.currentTarget.value)}
        />
        <button type="submit" class="button" aria-disabled={!onSetUp}>
          {text.setUp}
        </button>
      </div>
    </form>
  );
}
