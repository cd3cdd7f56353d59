/** A rule, or a piece, with its picture. `F` names a game's pictures. */
export interface Rule<F extends string> {
  title: string;
  /** What our source says. */
  text?: string;
  figure?: F;
  /** What our source does not say, and we have added. */
  added?: string;
  /** Where we play otherwise than our source says. */
  differs?: string;
  link?: { href: string; label: string };
}

export interface RulesText<F extends string> {
  lead: string;
  /** The tag on what we have added, and the sentence that explains it. */
  addedTag: string;
  legend: string;
  chapters: { title: string; text?: string; rules: Rule<F>[] }[];
}
