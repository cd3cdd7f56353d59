import { Link } from 'wouter-preact';
import { games } from '../../games';
import { useLanguage } from '../../i18n/language';
import { store } from '../../store';
import { Icon } from '../../ui/Icon';
import { useTitle } from '../../ui/useTitle';
import { analysisWords } from '../words';
import { Importer } from './Importer';
import { SavedAnalyses } from './SavedAnalyses';
import { startWords } from './words';
import './start.css';

/** The ways on to the analysis board. */
export function AnalysisHome() {
  const language = useLanguage();
  const text = startWords[language];
  const { title } = analysisWords[language];
  useTitle(title);
  return (
    <div class="page narrow">
      <h1>{title}</h1>
      <Importer />
      <section class="stack">
        <h2>{text.fromScratch}</h2>
        <ul class="card entries plain-list">
          {games.map(({ id, words, SideIcon }) => {
            const { name } = words[language];
            return (
              <li key={id} class="scratch">
                <SideIcon side="first" />
                <b>{name}</b>
                <span class="row">
                  <Link class="button compact" href={`/analysis/new/${id}`} aria-label={`${text.board}: ${name}`}>
                    <Icon name="search" />
                    {text.board}
                  </Link>
                  <Link class="button compact" href={`/editor/${id}`} aria-label={`${text.editor}: ${name}`}>
                    <Icon name="edit" />
                    {text.editor}
                  </Link>
                </span>
              </li>
            );
          })}
        </ul>
      </section>
      {store.can.archive && (
        <div class="card entries">
          <Link class="entry" href="/archive">
            <Icon name="book" />
            <span class="entry-text">
              <b>{text.archive}</b>
              <span class="muted small">{text.searchArchive}</span>
            </span>
          </Link>
        </div>
      )}
      <SavedAnalyses />
    </div>
  );
}
