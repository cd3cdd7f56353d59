import { playerKey } from './playerKey';
import { PLAYER_HEADER, type Problem } from './types';
import type { Cell } from './view';

const TIMEOUT_MILLIS = 30_000;

/** A request that the server refused, or that never reached it: then the code is `offline`. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    detail: string,
    readonly cells: Cell[] = [],
  ) {
    super(detail);
  }
}

export function toApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError('internal', String(error));
}

/** Whether the same request may well succeed in a moment. */
export function isPassing(error: ApiError): boolean {
  return ['offline', 'unavailable', 'rate-limited'].includes(error.code);
}

export interface RequestOptions {
  /** Sent as JSON, unless it is a file. */
  body?: unknown;
  /** Without one, the request gives up after half a minute. */
  signal?: AbortSignal;
  /** Another key than this browser's own. */
  player?: string;
}

/** Sends JSON with the player's key, and gives the JSON of the reply. It fails with an {@link ApiError} alone. */
export async function request<T>(method: string, path: string, options: RequestOptions = {}): Promise<T> {
  const { body, signal = AbortSignal.timeout(TIMEOUT_MILLIS), player = playerKey() } = options;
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
    throw error instanceof ApiError ? error : new ApiError('offline', String(error));
  }
}

async function refusalIn(response: Response): Promise<ApiError> {
  // A proxy in front of a stopped server answers with a page of its own.
  const problem = (await response.json().catch(() => null)) as Partial<Problem> | null;
  return new ApiError(problem?.code ?? 'unavailable', problem?.detail ?? response.statusText, problem?.cells);
}
