import type { ComponentChildren } from 'preact';
import { Link } from 'wouter-preact';
import { useText } from '../../../i18n/language';
import { messages } from '../../../i18n/messages';
import type { RulesText } from './text';
import './rules.css';

const words = messages({ differs: 'Unlike our source' }, { differs: 'Иначе, чем в источнике' });

function Tagged({ tag, text }: { tag: string; text: string | undefined }) {
  if (!text) return null;
  return (
    <p>
      <span class="rule-tag">{tag}</span> {text}
    </p>
  );
}

interface RulesPageProps<F extends string> {
  text: RulesText<F>;
  figures: Record<F, ComponentChildren>;
}

export function RulesPage<F extends string>({
  text: { lead, addedTag, legend, chapters },
  figures,
}: RulesPageProps<F>) {
  const differsTag = useText(words).differs;
  return (
    <>
      <p class="rules-lead">{lead}</p>
      <p class="muted">{legend}</p>
      {chapters.map((chapter) => (
        <section key={chapter.title}>
          <h2>{chapter.title}</h2>
          {chapter.text && <p>{chapter.text}</p>}
          {chapter.rules.map(({ title, text, figure, added, differs, link }) => (
            <div key={title} class="rule">
              <div class="rule-text">
                <h3>{title}</h3>
                {text && <p>{text}</p>}
                <Tagged tag={addedTag} text={added} />
                <Tagged tag={differsTag} text={differs} />
                {link && (
                  <p>
                    <Link href={link.href}>{link.label}</Link>
                  </p>
                )}
              </div>
              {figure && (
                // The text beside a picture says all that it shows.
                <div class="rule-figure" aria-hidden="true">
                  {figures[figure]}
                </div>
              )}
            </div>
          ))}
        </section>
      ))}
    </>
  );
}
