/**
 * An address names a page in the same way in both editions: `/join/abc?x=1#secret`. The hosted site shows it as it is.
 * A file host knows only one page, so the static edition puts all of it after `#`: `#/join/abc?x=1~secret`.
 */
export interface Address {
  path: string;
  query: Record<string, string>;
  /** Secrets and long payloads travel here, because browsers never send it to a server. */
  fragment: string;
  /** The path and the query, as a key for what a page loads. */
  url: string;
}

export function parseAddress(address: string): Address {
  const [url, fragment] = splitAt(address, '#');
  const [path, search] = splitAt(url, '?');
  return { path, query: Object.fromEntries(new URLSearchParams(search)), fragment, url };
}

/** A second `#` is not valid in a URL, and messengers cut or escape it, so `~` stands for it. */
export function toHash(address: string): string {
  return `#${address.replace(/^[^#]*/, (url) => url.replaceAll('~', '%7E')).replace('#', '~')}`;
}

export function fromHash(hash: string): string {
  return hash.replace(/^#?\/?/, '/').replace(/[~#]/, '#');
}

function splitAt(text: string, separator: string): [string, string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ''] : [text.slice(0, at), text.slice(at + 1)];
}
