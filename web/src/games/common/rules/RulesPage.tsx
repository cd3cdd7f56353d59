import type { ComponentChildren } from 'preact';
import './rules.css';

/** A rule, or a piece, with its picture. `F` names a game's pictures. */
export interface Rule<F extends string> {
  title: string;
  text: string;
  figure?: F;
  /** What our source does not say, and we have added. */
  added?: string;
}

export interface RulesText<F extends string> {
  lead: string;
  /** The words of the tag on what we have added. */
  addedTag: string;
  chapters: { title: string; text?: string; rules: Rule<F>[] }[];
}

interface RulesPageProps<F extends string> {
  text: RulesText<F>;
  figures: Record<F, ComponentChildren>;
}

export function RulesPage<F extends string>({ text: { lead, addedTag, chapters }, figures }: RulesPageProps<F>) {
  return (
    <>
      <p class="rules-lead">{lead}</p>
      {chapters.map((chapter) => (
        <section key={chapter.title}>
          <h2>{chapter.title}</h2>
          {chapter.text && <p>{chapter.text}</p>}
          {chapter.rules.map(({ title, text, figure, added }) => (
            <div key={title} class="rule">
              <div class="rule-text">
                <h3>{title}</h3>
                {text && <p>{text}</p>}
                {added && (
                  <p>
                    <span class="rule-added">{addedTag}</span> {added}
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
