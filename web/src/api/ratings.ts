import type { GameRatings, LeaderBoard, PlayedGames, Profile, RatingHistory } from '../wire';
import { request } from './http';

const player = (name: string) => `/api/players/${encodeURIComponent(name)}`;

export const fetchProfile = (name: string) => request<Profile>('GET', player(name));
export const fetchPlayedGames = (name: string, offset: number) =>
  request<PlayedGames>('GET', `${player(name)}/games?offset=${offset}`);
export const fetchRatingHistory = (name: string, game: string) =>
  request<RatingHistory>('GET', `${player(name)}/ratings/${game}`);
export const fetchLeaders = (game: string) => request<LeaderBoard>('GET', `/api/leaders/${game}`);
export const fetchGameRatings = (id: string) =>
  request<GameRatings>('GET', `/api/games/${encodeURIComponent(id)}/ratings`);
