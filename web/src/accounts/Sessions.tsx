import { request } from '../api/http';
import { useLoaded } from '../api/useLoaded';
import { useTask } from '../api/useTask';
import { useLanguage } from '../i18n/language';
import { describeMoment } from '../i18n/time';
import { ErrorNotice } from '../ui/ErrorNotice';
import type { SessionList } from '../wire';
import { accountWords } from './words';

/** Where the account is signed in, with a way to end each of the other sessions. */
export function Sessions() {
  const language = useLanguage();
  const text = accountWords[language];
  const { data, error, reload } = useLoaded('sessions', () => request<SessionList>('GET', '/api/sessions'));
  const task = useTask();
  const end = (id: string) => task.run(() => request('DELETE', `/api/sessions/${id}`).then(reload));
  const sessions = [...(data?.sessions ?? [])].sort((one, other) => Number(other.current) - Number(one.current));
  return (
    <section class="card stack">
      <h2>{text.sessions}</h2>
      <ul class="plain-list stack">
        {sessions.map(({ id, device, createdAt, usedAt, current }) => (
          <li key={id} class="session">
            <div id={`session-${id}`}>
              <strong>{device || text.unknownDevice}</strong>
              <p class="muted small">
                {text.signedInAt}:{' '}
                {new Date(createdAt).toLocaleString(language, { dateStyle: 'short', timeStyle: 'short' })}
              </p>
              {!current && (
                <p class="muted small">
                  {text.usedAt}: {describeMoment(usedAt, language)}
                </p>
              )}
            </div>
            {current ? (
              <span class="badge">{text.thisDevice}</span>
            ) : (
              <button type="button" class="button compact" aria-describedby={`session-${id}`} onClick={() => end(id)}>
                {text.end}
              </button>
            )}
          </li>
        ))}
      </ul>
      {sessions.length > 2 && (
        <p>
          <button type="button" class="button" onClick={() => end('others')}>
            {text.endOthers}
          </button>
        </p>
      )}
      <ErrorNotice error={error ?? task.error} onRetry={error && reload} />
    </section>
  );
}
