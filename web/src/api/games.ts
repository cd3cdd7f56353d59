import type {
  AwaitingGames,
  Challenges,
  CreatedGame,
  GameList,
  GamePage,
  GameReply,
  Input,
  Invitation,
  Joined,
  JoinRequest,
  NewGame,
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
  request<Invitation>('POST', `${internal(id)}/invitation`, { body });
export const joinGame = (id: string, body: Input<JoinRequest>) =>
  request<Joined>('POST', `${published(id)}/join`, { body });

export const sendCommand = (id: string, route: string, since: number, options: RequestOptions) =>
  request<GameReply>('POST', `${published(id)}/${route}?since=${since}`, options);

export const fetchMyGames = (offset: number, limit: number) =>
  request<GameList>('GET', `/internal/games?offset=${offset}&limit=${limit}`);
export const fetchAwaitingGames = () => request<AwaitingGames>('GET', '/internal/awaiting');
export const fetchChallenges = () => request<Challenges>('GET', '/internal/challenges');
export const fetchServerInfo = () => request<ServerInfo>('GET', '/internal/server');
