import type { ArchivedGames, ArchiveSize, Continuations, ExploredPosition } from '../wire';
import { request, requestText } from './http';

const path = (route: string, query: Record<string, string>) =>
  `/api/archive/${route}?${new URLSearchParams(query).toString()}`;

export const fetchArchiveSize = () => request<ArchiveSize>('GET', '/api/archive');
export const searchArchive = (terms: Record<string, string>) => request<ArchivedGames>('GET', path('games', terms));
export const fetchArchivedRecord = (id: string) => requestText(`/api/archive/games/${encodeURIComponent(id)}/record`);
export const exploreArchive = ({ ruleset, position, prefer }: ExploredPosition) =>
  request<Continuations>('GET', path('explorer', { ruleset, position, prefer: prefer.join(';') }));
