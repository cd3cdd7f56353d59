import { request } from './http';
import type { PositionQuery, PositionReply } from './types';

const CACHE_SIZE = 200;
const cache = new Map<string, PositionReply>();

/** Equal for two queries that ask the same. */
export function queryKey({ ruleset, position, actions = [] }: PositionQuery): string {
  return JSON.stringify([ruleset, position, actions]);
}

/** The answer to a query never changes, so recent ones are kept. */
export async function fetchPosition(query: PositionQuery): Promise<PositionReply> {
  const key = queryKey(query);
  const reply = cache.get(key) ?? (await request<PositionReply>('POST', '/api/positions', { body: query }));
  cache.delete(key);
  cache.set(key, reply);
  const [oldest] = cache.keys();
  if (cache.size > CACHE_SIZE && oldest) cache.delete(oldest);
  return reply;
}
