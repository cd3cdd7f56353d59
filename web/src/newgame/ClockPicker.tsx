import { useState } from 'preact/hooks';
import { useLanguage } from '../i18n/language';
import { describeTimeControl } from '../i18n/time';
import { Segmented } from '../ui/Segmented';
import type { TimeControl } from '../wire';
import { newGameWords } from './words';

const MAX_MINUTES = 180;
const MAX_INCREMENT_SECONDS = 180;

const control = (minutes: number, incrementSeconds: number) => ({ initialSeconds: minutes * 60, incrementSeconds });
const PRESETS = [control(5, 3), control(10, 5), control(20, 10)];
const FIRST_CUSTOM = control(30, 0);

interface NumberProps {
  label: string;
  min: number;
  max: number;
  value: number;
  onChange: (value: number) => void;
}

/** Reports only valid numbers. The form refuses to be sent while the field holds anything else. */
function NumberField({ label, min, max, value, onChange }: NumberProps) {
  const [typed, setTyped] = useState(String(value));
  function onInput({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    setTyped(field.value);
    if (field.validity.valid) onChange(field.valueAsNumber);
  }
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <input
        class="input"
        type="number"
        inputMode="numeric"
        required
        min={min}
        max={max}
        value={typed}
        onInput={onInput}
      />
    </label>
  );
}

export function ClockPicker({
  clock,
  onChange,
}: {
  clock: TimeControl | null;
  onChange: (clock: TimeControl | null) => void;
}) {
  const language = useLanguage();
  const text = newGameWords[language];
  const name = (timeControl: TimeControl) => describeTimeControl(timeControl, language);
  const [custom, setCustom] = useState(clock !== null && !PRESETS.map(name).includes(name(clock)));
  function choose(value: string) {
    setCustom(value === 'custom');
    onChange(value === 'custom' ? (clock ?? FIRST_CUSTOM) : (PRESETS.find((preset) => name(preset) === value) ?? null));
  }
  const options = [
    { value: 'none', label: text.noClock },
    ...PRESETS.map((preset) => ({ value: name(preset), label: name(preset) })),
    { value: 'custom', label: text.custom },
  ];
  const minutes = (clock?.initialSeconds ?? 0) / 60;
  const preset = clock ? name(clock) : 'none';
  const label = clock ? `${text.clock}: ${text.clockHint(minutes, clock.incrementSeconds)}` : text.clock;
  return (
    <>
      <Segmented label={label} options={options} value={custom ? 'custom' : preset} onChange={choose} />
      {custom && clock && (
        <div class="new-game-pair">
          <NumberField
            label={text.minutes}
            min={1}
            max={MAX_MINUTES}
            value={minutes}
            onChange={(value) => onChange(control(value, clock.incrementSeconds))}
          />
          <NumberField
            label={text.increment}
            min={0}
            max={MAX_INCREMENT_SECONDS}
            value={clock.incrementSeconds}
            onChange={(value) => onChange(control(minutes, value))}
          />
        </div>
      )}
    </>
  );
}
