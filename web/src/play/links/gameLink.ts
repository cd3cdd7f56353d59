import { packLink, unpackLink } from '../../sharing/linkCodec';
import type { GameLink } from '../../wire';
import { Refusal } from '../../wire/refusal';

export const addressOf = (link: GameLink) => `/link/${packLink(JSON.stringify(link))}`;

/** Only the id is looked at here, to find this device's copy. The Worker checks the rest. */
export function readGameLink(packed: string): GameLink {
  const text = unpackLink(packed);
  try {
    const link = JSON.parse(text) as GameLink;
    if (typeof link.id === 'string') return link;
  } catch {
    // Refused below, like any other text that is no game.
  }
  throw new Refusal('link-not-a-game', 'the link is whole, but holds no game');
}
