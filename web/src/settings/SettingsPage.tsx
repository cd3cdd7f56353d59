import { BlockedPlayers } from '../chat/blocks';
import { language, useLanguage, useText } from '../i18n/language';
import { PushSwitch } from '../push/PushSwitch';
import { store } from '../store';
import { Segmented } from '../ui/Segmented';
import { theme } from '../ui/theme';
import { useTitle } from '../ui/useTitle';
import { DataCard } from './data/DataCard';
import { OtherDevice } from './devices/OtherDevice';
import { OtherPlayers } from './devices/OtherPlayers';
import { NameField } from './NameField';
import { confirmTouchMoves, showAids, soundOn } from './preferences';
import { SettingSwitch } from './SettingSwitch';
import { settingsWords } from './words';

function General() {
  const text = useText(settingsWords);
  return (
    <section class="card stack">
      <h2>{text.general}</h2>
      <NameField />
      <Segmented
        label={text.language}
        options={[
          { value: 'en', label: <span lang="en">English</span> },
          { value: 'ru', label: <span lang="ru">Русский</span> },
        ]}
        value={useLanguage()}
        onChange={(value) => language.set(value)}
      />
      <Segmented
        label={text.theme}
        options={(['system', 'light', 'dark'] as const).map((value) => ({ value, label: text.themes[value] }))}
        value={theme.get()}
        onChange={(value) => theme.set(value)}
      />
    </section>
  );
}

export function SettingsPage() {
  const text = useText(settingsWords);
  useTitle(text.title);
  return (
    <div class="page narrow">
      <h1>{text.title}</h1>
      <General />
      <section class="card stack">
        <h2>{text.playing}</h2>
        <SettingSwitch setting={soundOn} label={text.sound} />
        <SettingSwitch setting={confirmTouchMoves} label={text.confirm} hint={text.confirmHint} />
        <SettingSwitch setting={showAids} label={text.aids} hint={text.aidsHint} />
        {store.can.accounts && <PushSwitch />}
      </section>
      {store.can.accounts && <BlockedPlayers />}
      <DataCard />
      {store.can.joinDevices && (
        <>
          <OtherDevice />
          <OtherPlayers />
        </>
      )}
    </div>
  );
}
