import { useRef, useState } from 'preact/hooks';
import { useTask } from '../../api/useTask';
import { useText } from '../../i18n/language';
import { saveFile } from '../../sharing/saveFile';
import { database } from '../../store';
import { restoreBackup, saveBackup, type Restored } from '../../store/backup/backup';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Icon } from '../../ui/Icon';
import { Counts } from '../Counts';
import { dataWords } from './words';

function Outcome({ restored }: { restored: Restored }) {
  const text = useText(dataWords);
  const { games, analyses, lessons, puzzles, settings, copies } = restored;
  const added = games + analyses + lessons + puzzles > 0;
  return (
    <p class="notice success" role="status">
      {added && (
        <>
          {text.restored}: <Counts of={restored} />.{' '}
        </>
      )}
      {copies > 0 && `${text.bothKept} `}
      {settings > 0 ? text.settingsRestored : !added && text.nothingNew}
    </p>
  );
}

export function BackupButtons() {
  const text = useText(dataWords);
  const picker = useRef<HTMLInputElement>(null);
  const task = useTask();
  const [restored, setRestored] = useState<Restored>();
  function run(work: () => Promise<void>) {
    setRestored(undefined);
    task.run(work);
  }
  async function save() {
    const file = await saveBackup(database);
    saveFile(file.name, file);
  }
  function restore({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen twice.
    input.value = '';
    if (file) run(async () => setRestored(await restoreBackup(database, file)));
  }
  return (
    <>
      <div class="row">
        <button type="button" class="button" onClick={() => run(save)}>
          <Icon name="download" />
          {text.save}
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="upload" />
          {text.restore}
        </button>
        <input ref={picker} type="file" hidden onChange={restore} />
      </div>
      <p class="muted small">{text.restoreHelp}</p>
      <ErrorNotice error={task.error} />
      {restored && <Outcome restored={restored} />}
    </>
  );
}
