function address(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `/puzzles/${path}${given.length > 0 ? `?${new URLSearchParams(given).toString()}` : ''}`;
}

/** A puzzle's page, or with no id the next one's. A theme is carried on from each puzzle to the next. */
export const puzzleAddress = (game: string, id: string | null, query: { theme?: string; after?: string } = {}) =>
  address(id ? `${game}/${id}` : game, query);

export const themesAddress = (game: string) => `/puzzles/${game}/themes`;

/** One of the player's own mistakes, or the next one that is not solved. */
export const mistakesAddress = (game: string, query: { at?: string; after?: string } = {}) =>
  address(`${game}/mistakes`, query);
