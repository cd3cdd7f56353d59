import { useId, useState } from 'preact/hooks';
import { useText } from '../../i18n/language';
import { Dialog } from '../../ui/Dialog';
import { namingWords } from './words';

/** As much as a list keeps of it. */
const LONGEST_NAME = 80;

interface Props {
  name: string;
  /** An empty name takes the old one away. */
  onName: (name: string) => void;
  onClose: () => void;
}

export function NameDialog({ name, onName, onClose }: Props) {
  const text = useText(namingWords);
  const form = useId();
  const [typed, setTyped] = useState(name);

  function submit(event: Event) {
    event.preventDefault();
    if (typed.trim() !== name) onName(typed);
    onClose();
  }

  const save = (
    <button type="submit" form={form} class="button primary">
      {text.save}
    </button>
  );
  return (
    <Dialog title={text.name} onClose={onClose} footer={save}>
      <form id={form} onSubmit={submit}>
        <label class="field">
          <span class="field-label">{text.field}</span>
          <input
            class="input"
            autofocus
            maxLength={LONGEST_NAME}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      </form>
    </Dialog>
  );
}
