import type { Setting } from '../setting';
import { Switch } from '../ui/Switch';

export function SettingSwitch({ setting, label, hint }: { setting: Setting<boolean>; label: string; hint?: string }) {
  return <Switch label={label} hint={hint} checked={setting.get()} onChange={(on) => setting.set(on)} />;
}
