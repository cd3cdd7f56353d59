import type { ProblemDocument } from '../wire';
import { Refusal } from '../wire/refusal';
import { playerKey } from './playerKey';

/** Carries the key that owns this browser's games, progress and analyses. */
const PLAYER_HEADER = 'Igroteka-Player';
const TIMEOUT_MILLIS = 30_000;

/** Whether the same request may well succeed in a moment. */
export function isPassing(error: Refusal): boolean {
  return ['offline', 'unavailable', 'rate-limited', 'storage-full', 'storage-blocked'].includes(error.code);
}

/** Hears of each key that the server says has ended. */
export const endedKeyListeners = new Set<(key: string) => void>();

export interface RequestOptions {
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  /** Without one, the request gives up after half a minute. */
  signal?: AbortSignal;
  /** Another key than this browser's own. */
  player?: string;
}

/** Sends JSON with the player's key, and gives the JSON of the reply. It fails with a {@link Refusal} alone. */
export async function request<T>(method: string, path: string, options: RequestOptions = {}): Promise<T> {
  const { body, signal = abortAfter(TIMEOUT_MILLIS), player = playerKey() } = options;
  const type = body instanceof Blob ? 'application/octet-stream' : 'application/json';
  try {
    const response = await fetch(path, {
      method,
      signal,
      headers: { [PLAYER_HEADER]: player, ...(body !== undefined && { 'Content-Type': type }) },
      body: body instanceof Blob ? body : JSON.stringify(body),
    });
    if (!response.ok) throw await refusalIn(response);
    return (response.status === 204 ? undefined : await response.json()) as T;
  } catch (error) {
    if (!(error instanceof Refusal)) throw new Refusal('offline', String(error));
    if (error.code === 'session-ended') endedKeyListeners.forEach((listener) => listener(player));
    throw error;
  }
}

/** Gets a public text, such as a game's record. It fails with a {@link Refusal} alone. */
export async function requestText(path: string): Promise<string> {
  try {
    const response = await fetch(path, { signal: abortAfter(TIMEOUT_MILLIS) });
    if (!response.ok) throw await refusalIn(response);
    return await response.text();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('offline', String(error));
  }
}

// Safari has AbortSignal.timeout only from version 16.
function abortAfter(millis: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), millis);
  return controller.signal;
}

async function refusalIn(response: Response): Promise<Refusal> {
  // A proxy in front of a stopped server answers with a page of its own.
  const problem = (await response.json().catch(() => null)) as Partial<ProblemDocument> | null;
  return new Refusal(problem?.code ?? 'unavailable', problem?.detail ?? response.statusText, problem?.cells);
}
