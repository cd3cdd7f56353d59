import { useRef, useState } from 'preact/hooks';
import { importFile, MAX_FILE_BYTES, type FileContents, type Study } from '../../api/analysis';
import { ApiError } from '../../api/http';
import { useTask } from '../../api/useTask';
import { useText } from '../../i18n/language';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Icon } from '../../ui/Icon';
import { useRevealed } from '../../ui/useRevealed';
import { fromStudy } from '../document';
import { openUnsaved } from '../unsaved';
import { FileGames } from './FileGames';
import { useIncomingFiles } from './useIncomingFiles';
import { startWords } from './words';

interface Upload {
  file: Blob;
  contents: FileContents;
}

/** The last file of many games, so that coming back from one of them shows the others. */
let lastUpload: Upload | undefined;

/** Opens a record from a file, a drop or pasted text. */
export function Importer() {
  const text = useText(startWords);
  const task = useTask();
  const picker = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [upload, setUpload] = useState(lastUpload);
  const result = useRevealed<HTMLDivElement>(task.error ?? upload);
  const open = (study: Study) => openUnsaved(fromStudy(study));

  const read = (file: Blob) =>
    task.run(async () => {
      setUpload((lastUpload = undefined));
      if (file.size > MAX_FILE_BYTES) throw new ApiError('record-too-large', 'the file is over 2 MB');
      const contents = await importFile(file);
      if (contents.study && !contents.games[0]?.fault) return open(contents.study);
      if (contents.games.length > 1) lastUpload = { file, contents };
      return setUpload({ file, contents });
    });

  const choose = ({ file, contents }: Upload, index: number) =>
    task.run(async () => {
      const study = contents.study ?? (await importFile(file, index)).study;
      if (study) open(study);
    });

  const dragging = useIncomingFiles(read);

  function onPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) read(file);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
  }

  function onSubmit(event: Event) {
    event.preventDefault();
    if (typed.trim()) read(new Blob([typed]));
  }

  return (
    <section class="stack">
      <h2>{text.import}</h2>
      <form class="card stack importer" data-dragging={dragging || undefined} onSubmit={onSubmit}>
        <label class="field">
          <span class="field-label">{text.paste}</span>
          <textarea
            class="input importer-text"
            rows={4}
            spellcheck={false}
            autocapitalize="off"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <div class="row">
          <button type="submit" class="button primary" aria-disabled={task.busy || !typed.trim()}>
            {text.open}
          </button>
          <button type="button" class="button" onClick={() => picker.current?.click()}>
            <Icon name="upload" />
            {text.chooseFile}
          </button>
          <input ref={picker} type="file" hidden onChange={onPicked} />
          <span class="muted late" role="status">
            {task.busy && text.reading}
          </span>
        </div>
        <p class="muted small">{text.formats}</p>
      </form>
      {(task.error ?? upload) && (
        <div ref={result} class="stack">
          <ErrorNotice error={task.error} />
          {upload && <FileGames contents={upload.contents} onChoose={(index) => choose(upload, index)} />}
        </div>
      )}
    </section>
  );
}
