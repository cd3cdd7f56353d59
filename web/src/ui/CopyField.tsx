import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { useText } from '../i18n/language';
import { Icon } from './Icon';
import { uiWords } from './words';

const CONFIRMATION_MILLIS = 3000;

/** Over plain HTTP there is no clipboard API, but the older command still copies a selection. */
async function copy(input: HTMLInputElement): Promise<boolean> {
  input.focus();
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

/** A link or other line of text, with a button that copies it. */
export function CopyField({ label, value }: { label: string; value: string }) {
  const text = useText(uiWords);
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  useEffect(() => {
    if (!copied) return undefined;
    const timer = setTimeout(() => setCopied(null), CONFIRMATION_MILLIS);
    return () => clearTimeout(timer);
  }, [copied]);
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <div class="input-row">
        <input
          ref={input}
          id={id}
          class="input"
          readOnly
          value={value}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button
          type="button"
          class="button primary"
          onClick={() => input.current && void copy(input.current).then(setCopied)}
        >
          <Icon name={copied ? 'check' : 'copy'} />
          {copied ? text.copied : text.copy}
        </button>
      </div>
      <span class={copied === false ? 'muted small' : 'visually-hidden'} role="status">
        {copied !== null && (copied ? text.copied : text.copyByHand)}
      </span>
    </div>
  );
}
