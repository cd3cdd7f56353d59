import { useState } from 'preact/hooks';
import { Link } from 'wouter-preact';
import { deleteAnalysis, fetchAnalyses } from '../../api/analysis';
import { useLoaded } from '../../api/useLoaded';
import { useTask } from '../../api/useTask';
import { useLanguage } from '../../i18n/language';
import { Confirm } from '../../ui/Confirm';
import { ErrorNotice } from '../../ui/ErrorNotice';
import { IconButton } from '../../ui/IconButton';
import { analysisWords } from '../words';
import { HeadingText } from './HeadingText';
import { startWords } from './words';

/** The player's saved analyses. Someone who has none is shown nothing. */
export function SavedAnalyses() {
  const language = useLanguage();
  const text = startWords[language];
  const { data, error, reload } = useLoaded('analyses', fetchAnalyses);
  const task = useTask();
  const [doomed, setDoomed] = useState<string | null>(null);
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });

  function remove(id: string) {
    setDoomed(null);
    task.run(() => deleteAnalysis(id).finally(reload));
  }

  if (!data?.length) return <ErrorNotice error={error} onRetry={reload} />;
  return (
    <section class="stack">
      <h2>{text.saved}</h2>
      <ErrorNotice error={task.error} />
      <ul class="card entries plain-list">
        {data.map(({ id, heading, updatedAt }) => (
          <li key={id}>
            <Link class="entry" href={`/analysis/${id}`}>
              <HeadingText heading={heading} when={dates.format(updatedAt)} />
            </Link>
            <IconButton icon="trash" label={text.deleteAnalysis} onClick={() => setDoomed(id)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          question={text.deleteQuestion}
          verb={analysisWords[language].delete}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          <p>{text.deleteWarning}</p>
        </Confirm>
      )}
    </section>
  );
}
