import { useState } from 'preact/hooks';
import { useTask } from '../api/useTask';
import { useText } from '../i18n/language';
import { messages } from '../i18n/messages';
import { ErrorNotice } from '../ui/ErrorNotice';
import { Switch } from '../ui/Switch';
import { canPush, isPushOn, turnPushOff, turnPushOn } from './subscription';

const words = messages(
  {
    label: 'Notifications on this device',
    hint: 'When it is your turn in a correspondence game, or you are challenged, even with the site closed',
    unsupported:
      'This browser cannot show notifications from here. They need HTTPS and, on an iPhone, the site on the Home Screen.',
  },
  {
    label: 'Уведомления на этом устройстве',
    hint: 'О вашем ходе в партии по переписке и о вызовах, даже если сайт закрыт',
    unsupported:
      'В этом браузере уведомления недоступны. Для них нужен HTTPS, а на iPhone сайт надо добавить на экран «Домой».',
  },
);

/** Turns Web Push on and off. The brief form, for a game's page, is only for those who have not turned it on. */
export function PushSwitch({ brief = false }: { brief?: boolean }) {
  const text = useText(words);
  const task = useTask();
  const [wasOn] = useState(isPushOn);
  if (brief && wasOn) return null;
  if (!canPush()) return brief ? null : <p class="muted small">{text.unsupported}</p>;
  return (
    <>
      <Switch
        label={text.label}
        hint={!brief && text.hint}
        checked={isPushOn()}
        onChange={(on) => task.run(on ? turnPushOn : turnPushOff)}
      />
      <ErrorNotice error={task.error} />
    </>
  );
}
