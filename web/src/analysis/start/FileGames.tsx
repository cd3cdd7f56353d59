import { useState } from 'preact/hooks';
import type { FileContents, FileEntry, RecordFault } from '../../api/analysis';
import { ApiError } from '../../api/http';
import { games, gameOf } from '../../games';
import { useLanguage, useText } from '../../i18n/language';
import { describeRefusal } from '../../i18n/refusals';
import { HeadingText } from './HeadingText';
import { startWords } from './words';

const PAGE = 30;

/** Where a record is broken and which rule it breaks, with the way to open the part before that. */
function Breakage({ entry: { heading }, fault, onOpen }: { entry: FileEntry; fault: RecordFault; onOpen: () => void }) {
  const language = useLanguage();
  const text = startWords[language];
  // A record that broke before its first move does not say which game it is of, but the rule's code may.
  const [owner, ...rivals] = games.filter(({ words }) => fault.code in words[language].refusals);
  const game = heading ? gameOf(heading.ruleset) : rivals.length === 0 ? owner : undefined;
  const rule = describeRefusal(new ApiError(fault.code, text.badPosition), language, game);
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

function Entry({ entry, onOpen }: { entry: FileEntry; onOpen: () => void }) {
  const { heading, fault } = entry;
  if (fault) {
    return (
      <div class="stack entry-broken">
        {heading && (
          <div class="entry">
            <HeadingText heading={heading} />
          </div>
        )}
        <Breakage entry={entry} fault={fault} onOpen={onOpen} />
      </div>
    );
  }
  return (
    <button type="button" class="entry" onClick={onOpen}>
      {heading && <HeadingText heading={heading} />}
    </button>
  );
}

function matches({ heading }: FileEntry, filter: string): boolean {
  const words = heading ? [heading.first, heading.second, heading.event, heading.date].join(' ') : '';
  return words.toLowerCase().includes(filter.trim().toLowerCase());
}

/** The games of a file that could not simply be opened: it has several, or its only one is broken. */
export function FileGames({ contents, onChoose }: { contents: FileContents; onChoose: (index: number) => void }) {
  const text = useText(startWords);
  const [filter, setFilter] = useState('');
  const [limit, setLimit] = useState(PAGE);
  const { length } = contents.games;
  const [only] = contents.games;
  if (length === 1 && only?.fault) return <Breakage entry={only} fault={only.fault} onOpen={() => onChoose(0)} />;

  const found = [...contents.games.entries()].filter(([, entry]) => matches(entry, filter));
  return (
    <>
      <p role="status">{contents.truncated ? text.firstGames(length) : text.manyGames(length)}</p>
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
              <Entry entry={entry} onOpen={() => onChoose(index)} />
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
