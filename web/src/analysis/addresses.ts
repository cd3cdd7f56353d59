import type { Setup } from '../games/game';

function address(page: string, { ruleset, position }: Setup): string {
  return `${page}/${ruleset.split(':')[0]}?${new URLSearchParams({ ruleset, position }).toString()}`;
}

export const analysisAddress = (setup: Setup) => address('/analysis/new', setup);
export const editorAddress = (setup: Setup) => address('/editor', setup);

/** The setup in such an address. A ruleset of another game is ignored. */
export function setupIn(game: string, query: Record<string, string>): { ruleset: string; position?: string } {
  const { ruleset, position } = query;
  return { ruleset: ruleset?.split(':')[0] === game ? ruleset : game, position: position || undefined };
}

/** The archive's games that reached a position. */
export const archiveAddress = ({ ruleset, position }: Setup) =>
  `/archive?${new URLSearchParams({ ruleset, position }).toString()}`;

export const savedAddress = (id: string) => `/analysis/${id}`;
