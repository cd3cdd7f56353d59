import { request } from '../api/http';
import { usePolled } from '../api/useLoaded';
import { store } from '../store';
import type { OnlineBots } from '../wire';

const REFRESH_MILLIS = 5000;

const load = async () => (store.can.accounts ? (await request<OnlineBots>('GET', '/api/bots')).bots : []);

/** The names of the bots that play this game and are online now. */
export function useOnlineBots(game: string): string[] {
  const { data = [] } = usePolled('bots', load, REFRESH_MILLIS);
  return data.filter(({ games }) => games.includes(game)).map(({ name }) => name);
}
