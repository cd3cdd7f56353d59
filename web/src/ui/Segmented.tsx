import type { ComponentChildren } from 'preact';
import { useId } from 'preact/hooks';
import './segmented.css';

export interface Option<T> {
  value: T;
  label: ComponentChildren;
}

interface Props<T> {
  label: string;
  options: readonly Option<T>[];
  value: T;
  onChange: (value: T) => void;
}

/** One choice of a few, as radio buttons in a strip. */
export function Segmented<T extends string | number | boolean>({ label, options, value, onChange }: Props<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class="field-label">{label}</legend>
      <div class="segmented">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              class="covering-input"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
