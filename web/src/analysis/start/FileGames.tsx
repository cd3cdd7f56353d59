import { useState } from 'preact/hooks';
import type { RecordImportContents, RecordImportEntry, RecordImportFault } from '../../wire';
import { Refusal } from '../../wire/refusal';
import { games, gameOf } from '../../games';
import { useLanguage, useText } from '../../i18n/language';
import { describeRefusal } from '../../i18n/refusals';
import { HeadingText, usualRuleset, UsualTerms } from './HeadingText';
import { startWords } from './words';

const PAGE = 30;
const WARNINGS_SHOWN = 5;

/** Where a record is broken and which rule it breaks, with the way to open the part before that. */
function Breakage({
  entry: { heading },
  fault,
  onOpen,
}: {
  entry: RecordImportEntry;
  fault: RecordImportFault;
  onOpen: () => void;
}) {
  const language = useLanguage();
  const text = startWords[language];
  // A record that broke before its first move does not say which game it is of, but the rule's code may.
  const [owner, ...rivals] = games.filter(({ words }) => fault.code in words[language].refusals);
  const game = heading ? gameOf(heading.ruleset) : rivals.length === 0 ? owner : undefined;
  const rule = describeRefusal(new Refusal(fault.code, text.badPosition), language, game);
  return (
    <div class="notice error stack breakage" role="alert">
      <p>
        <b>{text.place(fault.line, fault.moveNumber)}</b>
        {fault.move && (
          <>
            {' '}
            <code>{fault.move}</code>
          </>
        )}
      </p>
      <p>{rule}</p>
      {!fault.move && (
        <details class="small">
          <summary>{text.details}</summary>
          <span lang="en">{fault.detail}</span>
        </details>
      )}
      {heading && (
        <button type="button" class="button" onClick={onOpen}>
          {text.openUpTo}
        </button>
      )}
    </div>
  );
}

/** What the reader did not take as it is written. */
function Warnings({ entry: { warnings } }: { entry: RecordImportEntry }) {
  const text = useText(startWords);
  if (warnings.length === 0) return null;
  return (
    <div class="notice warning stack small" role="status">
      {warnings.slice(0, WARNINGS_SHOWN).map(({ line, kind }, index) => (
        <p key={index}>
          <b>{text.place(line, null)}.</b> {text.warnings[kind]}
        </p>
      ))}
      {warnings.length > WARNINGS_SHOWN && <p>{text.moreWarnings(warnings.length - WARNINGS_SHOWN)}</p>}
    </div>
  );
}

function Entry({ entry, usual, onOpen }: { entry: RecordImportEntry; usual: string | undefined; onOpen: () => void }) {
  const { heading, fault, warnings } = entry;
  const opener = (
    <button type="button" class="entry" onClick={onOpen}>
      {heading && <HeadingText heading={heading} usual={usual} />}
    </button>
  );
  if (!fault && warnings.length === 0) return opener;
  return (
    <div class="stack entry-broken">
      {!fault && opener}
      {fault && heading && (
        <div class="entry">
          <HeadingText heading={heading} usual={usual} />
        </div>
      )}
      <Warnings entry={entry} />
      {fault && <Breakage entry={entry} fault={fault} onOpen={onOpen} />}
    </div>
  );
}

function OnlyGame({ entry, onOpen }: { entry: RecordImportEntry; onOpen: () => void }) {
  const text = useText(startWords);
  return (
    <>
      <Warnings entry={entry} />
      {entry.fault ? (
        <Breakage entry={entry} fault={entry.fault} onOpen={onOpen} />
      ) : (
        <button type="button" class="button primary" onClick={onOpen}>
          {text.openAnyway}
        </button>
      )}
    </>
  );
}

function matches({ heading }: RecordImportEntry, filter: string): boolean {
  const words = heading ? [heading.first, heading.second, heading.event, heading.date].join(' ') : '';
  return words.toLowerCase().includes(filter.trim().toLowerCase());
}

/** The games of a file that could not simply be opened: it has several, or its only one was not read whole. */
export function FileGames({
  contents,
  onChoose,
}: {
  contents: RecordImportContents;
  onChoose: (index: number) => void;
}) {
  const text = useText(startWords);
  const [filter, setFilter] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const { length } = contents.games;
  const [only] = contents.games;
  if (length === 1 && only) return <OnlyGame entry={only} onOpen={() => onChoose(0)} />;

  const usual = usualRuleset(contents.games.flatMap(({ heading }) => heading ?? []));
  const found = [...contents.games.entries()].filter(([, entry]) => matches(entry, filter));
  return (
    <>
      <p role="status">{contents.truncated ? text.firstGames(length) : text.manyGames(length)}</p>
      <UsualTerms ruleset={usual} />
      {length > PAGE && (
        <label class="field">
          <span class="field-label">{text.filter}</span>
          <input class="input" type="search" value={filter} onInput={(event) => setFilter(event.currentTarget.value)} />
        </label>
      )}
      {found.length === 0 ? (
        <p class="muted">{text.noMatch}</p>
      ) : (
        <ol class="card entries plain-list">
          {found.slice(0, limit).map(([index, entry]) => (
            <li key={index}>
              <Entry entry={entry} usual={usual} onOpen={() => onChoose(index)} />
            </li>
          ))}
        </ol>
      )}
      {found.length > limit && (
        <button type="button" class="button" onClick={() => setLimit(limit + PAGE)}>
          {text.showMore}
        </button>
      )}
    </>
  );
}
