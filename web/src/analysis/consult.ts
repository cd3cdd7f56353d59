import type { EngineMessages } from '../api/analysis';
import { ApiError } from '../api/http';
import type { PositionQuery } from '../api/types';

/** The server closes a socket with a code from here on when it refuses, and gives the refusal's code as the reason. */
const FIRST_REFUSAL = 4000;

interface Listener<M> {
  onMessage: (message: M) => void;
  /** Called once, unless the work is cancelled first. */
  onEnd: (error: ApiError | null) => void;
}

/** Asks the engine about a line of play. The function that this returns cancels the work, as leaving the page does. */
export function consult<K extends keyof EngineMessages>(
  topic: K,
  { ruleset, position, actions }: PositionQuery,
  { onMessage, onEnd }: Listener<EngineMessages[K]>,
): () => void {
  const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/internal/engine/${topic}`);
  function hangUp() {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket.onopen = () => socket.send(JSON.stringify({ ruleset, position, actions }));
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data as string) as EngineMessages[K] | { done: true };
    if (!('done' in message)) return onMessage(message);
    hangUp();
    return onEnd(null);
  };
  socket.onclose = ({ code, reason }) => onEnd(new ApiError(code >= FIRST_REFUSAL ? reason : 'offline', reason));
  return hangUp;
}
