import { request, type RequestOptions } from './http';
import type {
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
  ServerInfo,
} from './types';

const published = (id: string) => `/api/games/${encodeURIComponent(id)}`;
const internal = (id: string) => `/internal/games/${encodeURIComponent(id)}`;

export const createGame = (body: NewGame) => request<CreatedGame>('POST', '/api/games', { body });
export const fetchGamePage = (id: string): Promise<GamePage> =>
  request<GamePage & { game: object }>('GET', internal(id)).then(({ game, ...rest }) => ({ ...game, ...rest }));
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

export const sendCommand = (id: string, route: string, since: number, options: RequestOptions) =>
  request<GameUpdate>('POST', `${published(id)}/${route}?since=${since}`, options);

export const fetchMyGames = (offset: number, limit: number, player?: string) =>
  request<MyGames>('GET', `/internal/games?offset=${offset}&limit=${limit}`, { player });
export const fetchChallenges = () => request<Challenges>('GET', '/internal/challenges');
export const fetchServerInfo = () => request<ServerInfo>('GET', '/internal/server');
