import type { ComponentChildren } from 'preact';
import './switch.css';

interface Props {
  label: ComponentChildren;
  hint?: ComponentChildren;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, checked, onChange }: Props) {
  return (
    <label class="switch">
      <span>
        {label}
        {hint && <span class="switch-hint muted small">{hint}</span>}
      </span>
      <input type="checkbox" role="switch" checked={checked} onChange={() => onChange(!checked)} />
    </label>
  );
}
