/** A search, as the page's address and the server's route both spell it. An empty term is left out. */
export type Terms = Partial<Record<(typeof NAMES)[number], string>>;

const NAMES = ['ruleset', 'position', 'player', 'opponent', 'from', 'to', 'result', 'after'] as const;

export function given(terms: Terms): Record<string, string> {
  return Object.fromEntries(
    NAMES.map((name) => [name, terms[name]?.trim() ?? ''] as const).filter(([, value]) => value),
  );
}

export const addressOf = (terms: Terms): string => `/archive?${new URLSearchParams(given(terms)).toString()}`;
