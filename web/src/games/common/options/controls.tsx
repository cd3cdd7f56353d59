import type { Setting } from '../../../setting';
import { Segmented } from '../../../ui/Segmented';
import { Switch } from '../../../ui/Switch';
import type { RulesetPickerProps } from '../../game';
import { optionsOf, withOption } from './ruleset';
import './options.css';

export const labelled = <T extends string>(labels: Record<T, string>) =>
  (Object.keys(labels) as T[]).map((value) => ({ value, label: labels[value] }));

export function SettingChoice<T extends string>(props: { label: string; labels: Record<T, string>; of: Setting<T> }) {
  const value = props.of.get();
  return (
    <Segmented
      label={props.label}
      options={labelled(props.labels)}
      value={value}
      onChange={(next) => props.of.set(next)}
    />
  );
}

/** The words for each option that a ruleset either has or lacks. */
export type OptionWords = Record<string, { name: string; effect: string; warning?: string }>;

export function OptionSwitches({ ruleset, onChange, options }: RulesetPickerProps & { options: OptionWords }) {
  return (
    <div class="stack">
      {Object.entries(options).map(([option, { name, effect, warning }]) => (
        <Switch
          key={option}
          label={name}
          hint={
            <>
              {effect} {warning && <span class="option-warning">{warning}</span>}
            </>
          }
          checked={optionsOf(ruleset).includes(option)}
          onChange={(checked) => onChange(withOption(ruleset, option, checked))}
        />
      ))}
    </div>
  );
}

export const optionNames = (ruleset: string, options: OptionWords): string[] =>
  optionsOf(ruleset).flatMap((option) => options[option]?.name ?? []);
