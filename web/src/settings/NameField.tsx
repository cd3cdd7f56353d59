import { useText } from '../i18n/language';
import { signedIn } from '../store/players/account';
import { MAX_NAME_LENGTH, playerName } from './preferences';
import { settingsWords } from './words';

export function NameField() {
  const text = useText(settingsWords);
  if (signedIn()) return null;
  return (
    <label class="field">
      <span class="field-label">{text.name}</span>
      <input
        class="input"
        autocomplete="nickname"
        maxLength={MAX_NAME_LENGTH}
        placeholder={text.namePlaceholder}
        value={playerName.get()}
        onInput={(event) => playerName.set(event.currentTarget.value)}
      />
    </label>
  );
}
