import { Icon, type IconName } from './Icon';

interface Props {
  icon: IconName;
  label: string;
  disabled?: boolean;
  pressed?: boolean;
  onClick: () => void;
}

/** Disabled, it stays focusable, so that the keyboard does not lose its place at the end of a list. */
export function IconButton({ icon, label, disabled, pressed, onClick }: Props) {
  return (
    <button
      type="button"
      class="button quiet icon-only"
      data-repeats
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      aria-pressed={pressed}
      onClick={disabled ? undefined : onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
