import { useState } from 'preact/hooks';
import { useLoaded } from '../../api/useLoaded';
import type { GameModule } from '../../games/game';
import { useLanguage, useText } from '../../i18n/language';
import { packLink } from '../../sharing/linkCodec';
import { SharedLink } from '../../sharing/SharedLink';
import { ErrorNotice } from '../../ui/ErrorNotice';
import type { Side } from '../../wire';
import { studyName } from '../names';
import type { Workbench } from '../tree/workbench';
import { placeOf } from './place';
import { embedWords } from './words';

interface Props {
  game: GameModule;
  bench: Workbench;
  near: Side;
  /** The id under which others can read the analysis. Without one, the code carries its PGN. */
  id: string | undefined;
  pgn: string;
}

/** The browser writes it, so that the title stays text whatever it holds. */
function frameFor(src: string, title: string): string {
  const attributes = { src, title, width: '760', height: '520', loading: 'lazy', frameborder: '0' };
  const frame = document.createElement('iframe');
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  // Our content security policy lets no script set a style attribute.
  return frame.outerHTML.replace('<iframe ', '<iframe style="max-width:100%" ');
}

function Code({ game, bench: { study, node }, near, id, pgn }: Props) {
  const language = useLanguage();
  const text = embedWords[language];
  const { data: packed, error } = useLoaded(id ? null : pgn, () => Promise.resolve(pgn).then(packLink));
  if (!id && !packed) return <ErrorNotice error={error} />;
  const query = new URLSearchParams({ ...placeOf(study.tree, node.id), ...(near === 'second' && { side: near }) });
  const path = id ? `/embed/${id}?${query.toString()}` : `/embed/link?${query.toString()}#${packed}`;
  const title = studyName(study.tags) || game.words[language].name;
  return (
    <div class="stack">
      <SharedLink label={text.code} path={path} asCode={(url) => frameFor(url, title)} />
      <p class="muted small">{id ? text.followsChanges : text.carriesAnalysis}</p>
    </div>
  );
}

/** The HTML that puts this analysis in another site's page. */
export function EmbedCode(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{useText(embedWords).embed}</summary>
      {open && <Code {...props} />}
    </details>
  );
}
