import { useRef, useState } from 'preact/hooks';
import type { RecordImportContents } from '../../wire';
import { Refusal } from '../../wire/refusal';
import { useTask } from '../../api/useTask';
import { useText } from '../../i18n/language';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { Icon } from '../../ui/Icon';
import { useRevealed } from '../../ui/useRevealed';
import { showImported } from '../opening';
import { listRecords } from '../records';
import { decode } from './decoding';
import { EncodingChoice } from './EncodingChoice';
import { FileGames } from './FileGames';
import { useIncomingFiles } from './useIncomingFiles';
import { startWords } from './words';

const MAX_FILE_BYTES = 2 * 1024 * 1024;

interface Listing {
  record: string;
  contents: RecordImportContents;
}

/** A file that could not simply be opened: its games, or its bytes if they are not yet text. */
type Upload = Listing | { bytes: Uint8Array; badLine: number };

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

  async function list(record: string) {
    const contents = await listRecords(record);
    const isPlain = contents.games.every(({ fault, warnings }) => !fault && warnings.length === 0);
    if (contents.study && isPlain) return showImported(contents.study);
    if (contents.games.length > 1) lastUpload = { record, contents };
    return setUpload({ record, contents });
  }

  const read = (file: Blob) =>
    task.run(async () => {
      setUpload((lastUpload = undefined));
      if (file.size > MAX_FILE_BYTES) throw new Refusal('record-too-large', 'the file is over 2 MB');
      const bytes = new Uint8Array(await file.arrayBuffer());
      const decoded = decode(bytes);
      return 'text' in decoded ? list(decoded.text) : setUpload({ bytes, ...decoded });
    });

  const choose = ({ record, contents }: Listing, index: number) =>
    task.run(async () => {
      const study = contents.study ?? (await listRecords(record, index)).study;
      if (study) showImported(study);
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
          {upload && 'contents' in upload && (
            <FileGames contents={upload.contents} onChoose={(index) => choose(upload, index)} />
          )}
          {upload && 'bytes' in upload && (
            <EncodingChoice
              bytes={upload.bytes}
              line={upload.badLine}
              onOpen={(record) => task.run(() => list(record))}
            />
          )}
        </div>
      )}
    </section>
  );
}
