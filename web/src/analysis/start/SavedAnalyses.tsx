import { useEffect, useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { useLoaded } from '../../api/useLoaded';
import { useTask } from '../../api/useTask';
import { useLanguage } from '../../i18n/language';
import { store } from '../../store';
import { Confirm } from '../../ui/Confirm';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { IconButton } from '../../ui/IconButton';
import type { Heading, Study } from '../../wire';
import { savedAddress } from '../addresses';
import { nameIn, studyName } from '../names';
import { NameDialog } from '../naming/NameDialog';
import { renameSaved } from '../naming/renameSaved';
import { namingWords } from '../naming/words';
import { pending } from '../saving/pending';
import { savingWords } from '../saving/words';
import { analysisWords } from '../words';
import { HeadingText } from './HeadingText';
import { startWords } from './words';

const PAGE = 30;

function headingOf({ ruleset, tags, outcome, line }: Study): Heading {
  const [first, second] = [nameIn(tags, 'first'), nameIn(tags, 'second')];
  return { ruleset, first, second, event: '', date: '', turns: line.steps.length, outcome, name: studyName(tags) };
}

/** The player's analyses, with any that are not saved yet first. Someone who has none is shown nothing. */
export function SavedAnalyses() {
  const language = useLanguage();
  const text = startWords[language];
  const { data = [], error, reload } = useLoaded('analyses', () => store.analyses.list());
  const task = useTask();
  const [doomed, setDoomed] = useState<string | null>(null);
  const [renamed, setRenamed] = useState<{ id: string; name: string } | null>(null);
  const [limit, setLimit] = useState(PAGE);
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  useEffect(() => pending.subscribe(reload), []);

  const unsaved = pending.value.flatMap(({ state: { value } }) =>
    value.place && value.unsaved
      ? [{ id: value.place.id, heading: headingOf(value.unsaved), when: savingWords[language].notSaved }]
      : [],
  );
  const saved = data.filter(({ id }) => !unsaved.some((other) => other.id === id));
  const shown = saved.slice(0, limit).map((listed) => ({ ...listed, when: dates.format(listed.updatedAt) }));

  function remove(id: string) {
    setDoomed(null);
    pending.value.filter(({ state }) => state.value.place?.id === id).forEach((autosave) => autosave.discard());
    if (!data.some((listed) => listed.id === id)) return;
    task.run(async () => {
      await store.analyses.remove(id).finally(reload);
      // Room has been made for what could not be saved.
      pending.value.forEach((autosave) => autosave.saveNow());
    });
  }

  if (unsaved.length + saved.length === 0) return <ErrorNotice error={error} onRetry={reload} />;
  return (
    <section class="stack">
      <h2>{text.saved}</h2>
      <ErrorNotice error={task.error ?? error} />
      <ul class="card entries plain-list">
        {[...unsaved, ...shown].map(({ id, heading, when }) => (
          <li key={id}>
            <Link class="entry" href={savedAddress(id)}>
              <HeadingText heading={heading} when={when} />
            </Link>
            <IconButton
              icon="edit"
              label={namingWords[language].rename}
              onClick={() => setRenamed({ id, name: heading.name ?? '' })}
            />
            <IconButton icon="trash" label={text.deleteAnalysis} onClick={() => setDoomed(id)} />
          </li>
        ))}
      </ul>
      {saved.length > limit && (
        <button type="button" class="button" onClick={() => setLimit(limit + PAGE)}>
          {text.showMore}
        </button>
      )}
      {renamed && (
        <NameDialog
          name={renamed.name}
          onName={(name) => task.run(() => renameSaved(renamed.id, name))}
          onClose={() => setRenamed(null)}
        />
      )}
      {doomed && (
        <Confirm
          question={text.deleteQuestion}
          verb={analysisWords[language].delete}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          <p>{store.can.shareAnalyses ? `${text.linkStops} ${text.noUndo}` : text.noUndo}</p>
        </Confirm>
      )}
    </section>
  );
}
