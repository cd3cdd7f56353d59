import { request } from './http';
import type {
  ActionRequest,
  Aids,
  Challenges,
  CreatedGame,
  GamePage,
  GameUpdate,
  Hint,
  Invitation,
  Join,
  Joined,
  MyGames,
  NewGame,
  OfferRequest,
  ServerInfo,
} from './types';

const published = (id: string) => `/api/games/${encodeURIComponent(id)}`;
const internal = (id: string) => `/internal/games/${encodeURIComponent(id)}`;

export const createGame = (body: NewGame) => request<CreatedGame>('POST', '/api/games', { body });
export const fetchGamePage = (id: string) => request<GamePage>('GET', internal(id));
export const deleteGame = (id: string) => request<undefined>('DELETE', internal(id));
export const recordPath = (id: string) => `${published(id)}/record`;
export const eventsPath = (id: string) => `${published(id)}/events`;

export const fetchInvitation = (id: string, body: Join) =>
  request<Invitation>('POST', `${internal(id)}/invitation`, { body });
export const joinGame = (id: string, body: Join) => request<Joined>('POST', `${published(id)}/join`, { body });

export const fetchHint = (id: string, draft: string[]) =>
  request<Hint>('POST', `${internal(id)}/hint`, { body: { draft } });
export const fetchAids = (id: string, draft: string[]) =>
  request<Aids>('POST', `${internal(id)}/aids`, { body: { draft } });

/** What a player can do to a game. */
export type Command =
  | { route: 'actions'; body: ActionRequest }
  | { route: 'offers'; body: OfferRequest }
  | { route: 'resign' | 'abort'; body?: undefined };

export const sendCommand = (id: string, since: number, { route, body }: Command) =>
  request<GameUpdate>('POST', `${published(id)}/${route}?since=${since}`, { body });

export const fetchMyGames = (offset: number, limit: number, player?: string) =>
  request<MyGames>('GET', `/internal/games?offset=${offset}&limit=${limit}`, { player });
export const fetchChallenges = () => request<Challenges>('GET', '/internal/challenges');
export const fetchServerInfo = () => request<ServerInfo>('GET', '/internal/server');
