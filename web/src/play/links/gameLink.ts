import { packLink, unpackLink } from '../../sharing/linkCodec';
import type { GameLink } from '../../wire';
import { Refusal } from '../../wire/refusal';

export const addressOf = (link: GameLink) => `/link/${packLink(JSON.stringify(link))}`;

const isText = (value: unknown) => typeof value === 'string';
const isSide = (value: unknown) => value === 'first' || value === 'second';

/** A Worker trusts the page with the shape of a request, and anyone can make a link. */
function hasShape({ id, ruleset, start, sender, name, turns, offersDraw, ending }: GameLink): boolean {
  return (
    [id, ruleset, start ?? '', name ?? ''].every(isText) &&
    isSide(sender) &&
    Array.isArray(turns) &&
    turns.every(isText) &&
    typeof offersDraw === 'boolean' &&
    (ending === null || (isSide(ending.winner ?? 'first') && isText(ending.reason)))
  );
}

/** What a link says. Whether the sender may say it is for the store to check. */
export function readGameLink(packed: string): GameLink {
  const text = unpackLink(packed);
  try {
    const link = JSON.parse(text) as GameLink;
    if (hasShape(link)) return link;
  } catch {
    // Refused below, like any other text that is no game.
  }
  throw new Refusal('link-not-a-game', 'the link is whole, but holds no game');
}
