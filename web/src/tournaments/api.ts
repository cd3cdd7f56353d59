import { request } from '../api/http';
import type {
  CreatedTournament,
  Input,
  NewTournament,
  EntriesRequest,
  NamesRequest,
  NoShowsRequest,
  PresenceRequest,
  ResultRequest,
  RoundRequest,
  TournamentList,
  TournamentRevision,
  TournamentView,
  Wall,
} from '../wire';

/** The body of each request that changes a tournament, by the end of its path. */
export interface Changes {
  join: Record<string, never>;
  withdraw: Record<string, never>;
  end: Record<string, never>;
  rounds: RoundRequest;
  names: NamesRequest;
  presence: PresenceRequest;
  entries: EntriesRequest;
  results: ResultRequest;
  'no-shows': NoShowsRequest;
}

export const tournamentAddress = (id: string) => `/tournaments/${encodeURIComponent(id)}`;
export const tournamentPath = (id: string) => `/api${tournamentAddress(id)}`;

export const createTournament = (body: Input<NewTournament>) =>
  request<CreatedTournament>('POST', '/api/tournaments', { body });
export const fetchTournaments = () => request<TournamentList>('GET', '/api/tournaments');
export const fetchTournament = (id: string) => request<TournamentView>('GET', tournamentPath(id));
export const deleteTournament = (id: string) => request<undefined>('DELETE', tournamentPath(id));
export const changeTournament = <K extends keyof Changes>(id: string, change: K, body: Changes[K]) =>
  request<TournamentView>('POST', `${tournamentPath(id)}/${change}`, { body });

export const fetchRevision = (id: string) =>
  request<TournamentRevision>('GET', `/internal${tournamentAddress(id)}/revision`);
export const fetchWall = (games: string[]) => request<Wall>('GET', `/internal/wall?games=${games.join()}`);
