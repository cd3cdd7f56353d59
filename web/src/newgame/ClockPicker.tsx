import { useState } from 'preact/hooks';
import { useLanguage } from '../i18n/language';
import { describeTimeControl } from '../i18n/time';
import { Segmented } from '../ui/Segmented';
import type { TimeControl } from '../wire';
import { newGameWords } from './words';

const MAX_MINUTES = 180;
const MAX_INCREMENT_SECONDS = 180;

const MAX_DAYS = 14;

const control = (minutes: number, incrementSeconds: number): TimeControl => ({
  initialSeconds: minutes * 60,
  incrementSeconds,
  daysPerTurn: null,
});
const byDays = (daysPerTurn: number): TimeControl => ({ ...control(daysPerTurn * 24 * 60, 0), daysPerTurn });
const PRESETS = [control(5, 3), control(10, 5), control(20, 10)];
const FIRST_CUSTOM = control(30, 0);
const FIRST_DAYS = byDays(3);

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

interface Props {
  clock: TimeControl | null;
  /** Whether play by correspondence is offered. */
  days?: boolean;
  onChange: (clock: TimeControl | null) => void;
}

export function ClockPicker({ clock, days = true, onChange }: Props) {
  const language = useLanguage();
  const text = newGameWords[language];
  const name = (timeControl: TimeControl) => describeTimeControl(timeControl, language);
  const live = clock?.daysPerTurn ? null : clock;
  const [custom, setCustom] = useState(live !== null && !PRESETS.map(name).includes(name(live)));
  function choose(value: string) {
    setCustom(value === 'custom');
    if (value === 'days') onChange(FIRST_DAYS);
    else if (value === 'custom') onChange(live ?? FIRST_CUSTOM);
    else onChange(PRESETS.find((preset) => name(preset) === value) ?? null);
  }
  function chosen() {
    if (!live) return clock ? 'days' : 'none';
    return custom ? 'custom' : name(live);
  }
  const options = [
    { value: 'none', label: text.noClock },
    ...PRESETS.map((preset) => ({ value: name(preset), label: name(preset) })),
    { value: 'custom', label: text.custom },
    ...(days ? [{ value: 'days', label: text.byDays }] : []),
  ];
  const minutes = (live?.initialSeconds ?? 0) / 60;
  const hint = live ? text.clockHint(minutes, live.incrementSeconds) : clock && name(clock);
  return (
    <>
      <Segmented
        label={hint ? `${text.clock}: ${hint}` : text.clock}
        options={options}
        value={chosen()}
        onChange={choose}
      />
      {clock?.daysPerTurn && (
        <NumberField
          label={text.days}
          min={1}
          max={MAX_DAYS}
          value={clock.daysPerTurn}
          onChange={(value) => onChange(byDays(value))}
        />
      )}
      {custom && live && (
        <div class="new-game-pair">
          <NumberField
            label={text.minutes}
            min={1}
            max={MAX_MINUTES}
            value={minutes}
            onChange={(value) => onChange(control(value, live.incrementSeconds))}
          />
          <NumberField
            label={text.increment}
            min={0}
            max={MAX_INCREMENT_SECONDS}
            value={live.incrementSeconds}
            onChange={(value) => onChange(control(minutes, value))}
          />
        </div>
      )}
    </>
  );
}
