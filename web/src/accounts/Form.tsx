import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { useTask } from '../api/useTask';
import { useText } from '../i18n/language';
import { ErrorNotice } from '../ui/ErrorNotice';
import { IconButton } from '../ui/IconButton';
import { Refusal } from '../wire/refusal';
import { isWeak } from './weakPassword';
import { formWords } from './words';
import './accounts.css';

interface FormProps {
  verb: string;
  danger?: boolean;
  /** The account of someone who is signed in, which tells a password manager whose password this is. */
  owner?: string;
  onSubmit: (field: (name: string) => string) => Promise<unknown>;
  children: ComponentChildren;
}

/** The fields are read as the form is sent, so whatever a password manager has filled in counts. */
export function Form({ verb, danger, owner, onSubmit, children }: FormProps) {
  const text = useText(formWords);
  const { busy, error, run } = useTask();
  function submit(event: Event) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    run(() => onSubmit((name) => fields.get(name) as string));
  }
  // The name cannot be what is wrong here.
  const shown = owner && error?.code === 'wrong-password' ? new Refusal('', text.wrongPassword) : error;
  return (
    <form class="stack" method="post" onSubmit={submit}>
      {owner && <input hidden readOnly name="username" autocomplete="username" value={owner} />}
      {children}
      <ErrorNotice error={shown} />
      <button type="submit" class={`button ${danger ? 'danger' : 'primary'}`} aria-disabled={busy}>
        {verb}
      </button>
    </form>
  );
}

interface TextProps {
  name: 'username' | 'code';
  label: string;
  hint?: string;
}

export function TextField({ name, label, hint }: TextProps) {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <input
        id={id}
        class="input"
        name={name}
        required
        autocomplete={name === 'username' ? name : 'off'}
        autocapitalize="none"
        spellcheck={false}
        aria-describedby={hint && `${id}-hint`}
      />
      {hint && (
        <span id={`${id}-hint`} class="muted small">
          {hint}
        </span>
      )}
    </div>
  );
}

/** There is no `maxLength`, which would cut a pasted password short in silence. */
export function PasswordField({ name, label }: { name: 'current-password' | 'new-password'; label: string }) {
  const text = useText(formWords);
  const id = useId();
  const [visible, setVisible] = useState(false);
  const [weak, setWeak] = useState(false);
  const isNew = name === 'new-password';
  function judge({ value, form }: HTMLInputElement) {
    const owner = form?.elements.namedItem('username') as HTMLInputElement | null;
    setWeak(value.length >= 8 && isWeak(value, owner?.value ?? ''));
  }
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <div class="password-row">
        <input
          id={id}
          class="input"
          type={visible ? 'text' : 'password'}
          name={name}
          required
          autocomplete={name}
          autocapitalize="none"
          spellcheck={false}
          aria-describedby={isNew ? `${id}-hint` : undefined}
          onInput={(event) => isNew && judge(event.currentTarget)}
        />
        <IconButton icon="eye" label={text.showPassword} pressed={visible} onClick={() => setVisible(!visible)} />
      </div>
      {isNew && (
        <span id={`${id}-hint`} class={weak ? 'small weak-password' : 'muted small'} aria-live="polite">
          {weak ? text.weakPassword : text.passwordHint}
        </span>
      )}
    </div>
  );
}
