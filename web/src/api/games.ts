import type {
  AwaitingGames,
  CreatedGame,
  GameList,
  GamePage,
  GameReply,
  IndexedGamePage,
  Input,
  Invitation,
  Joined,
  JoinRequest,
  NewGame,
  PublicGames,
  ServerInfo,
} from '../wire';
import { request, type RequestOptions } from './http';

const published = (id: string) => `/api/games/${encodeURIComponent(id)}`;
const internal = (id: string) => `/internal/games/${encodeURIComponent(id)}`;

export const createGame = (body: Input<NewGame>) => request<CreatedGame>('POST', '/api/games', { body });
export const fetchGamePage = (id: string) => request<GamePage>('GET', internal(id));
export const deleteGame = (id: string) => request<undefined>('DELETE', internal(id));
export const recordPath = (id: string) => `${published(id)}/record`;
export const eventsPath = (id: string) => `${published(id)}/events`;

export const fetchInvitation = (id: string, body: Input<JoinRequest>) =>
  request<Invitation>('POST', `${published(id)}/invitation`, { body });
export const joinGame = (id: string, body: Input<JoinRequest>) =>
  request<Joined>('POST', `${published(id)}/join`, { body });
export const declineChallenge = (id: string) => request<GameReply>('POST', `${published(id)}/decline`, { body: {} });

export const sendCommand = (id: string, route: string, since: number, options: RequestOptions) =>
  request<GameReply>('POST', `${published(id)}/${route}?since=${since}`, options);

export const fetchMyGames = (offset: number, limit: number) =>
  request<GameList>('GET', `/internal/games?offset=${offset}&limit=${limit}`);
export const fetchIndexedGames = (game: string, offset: number) =>
  request<IndexedGamePage>('GET', `/internal/explorer/${game}?offset=${offset}`);
export const fetchAwaitingGames = () => request<AwaitingGames>('GET', '/api/awaiting');
export const fetchLobby = () => request<PublicGames>('GET', '/api/lobby');
export const fetchServerInfo = () => request<ServerInfo>('GET', '/internal/server');
