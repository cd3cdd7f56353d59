import type { Input, PositionQuery, PositionReply } from '../wire';
import { ask } from '../workers';

export type LineQuery = Input<Omit<PositionQuery, 'actions'>> & {
  actions?: string[];
  /** Whether it may play on past a draw, as a game from elsewhere does. */
  lenient?: boolean;
};

const CACHE_SIZE = 200;
const cache = new Map<string, PositionReply>();

/** Equal for two queries that ask the same. */
export function queryKey({ ruleset, position, actions = [], lenient }: LineQuery): string {
  return JSON.stringify([ruleset, position, actions, lenient]);
}

/** The answer, if it is at hand, so that it can be drawn without waiting for a frame. */
export function knownPosition(query: LineQuery): PositionReply | undefined {
  return cache.get(queryKey(query));
}

/** The answer to a query never changes, so recent ones are kept. */
export async function fetchPosition(query: LineQuery): Promise<PositionReply> {
  const key = queryKey(query);
  const { lenient, ...line } = query;
  const reply = cache.get(key) ?? (await ask(lenient ? 'lenientPosition' : 'position', line));
  cache.delete(key);
  cache.set(key, reply);
  const [oldest] = cache.keys();
  if (cache.size > CACHE_SIZE && oldest) cache.delete(oldest);
  return reply;
}
