import { eventsPath } from '../../../api/games';
import { playerKey } from '../../../api/playerKey';
import type { ClientMessage, EventMessage, Input, SocketMessage } from '../../../wire';
import type { Connection } from '../gameStore';

const FIRST_RETRY_MILLIS = 300;
const LONGEST_RETRY_MILLIS = 5000;
const PING_AFTER_MILLIS = 5000;
const ANSWER_WITHIN_MILLIS = 6000;
const GONE = 4404;

export type ServerMessage = SocketMessage | EventMessage;

/** A game's events, over a connection that notices when it is dead and mends itself. */
export class GameSocket {
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private readonly lifetime = new AbortController();

  constructor(
    private readonly id: string,
    private readonly onMessage: (message: ServerMessage) => void,
    private readonly onConnection: (connection: Connection) => void,
  ) {
    const { signal } = this.lifetime;
    addEventListener('online', () => this.check(), { signal });
    addEventListener('offline', () => this.reconnect(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden || this.check(), { signal });
    this.connect();
  }

  close(): void {
    this.lifetime.abort();
    this.hangUp();
  }

  /** Gives this connection up, and makes another after a pause that grows with each failure. */
  reconnect(): void {
    if (this.lifetime.signal.aborted) return;
    this.hangUp();
    this.onConnection(navigator.onLine ? 'lost' : 'offline');
    const pause = Math.min(FIRST_RETRY_MILLIS * 2 ** this.failures++, LONGEST_RETRY_MILLIS);
    // The jitter spreads out the clients of a server that has just restarted.
    this.after(pause * (0.5 + Math.random()), () => this.connect());
  }

  private connect() {
    const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + eventsPath(this.id));
    this.socket = socket;
    socket.onopen = () => this.send({ type: 'hello', player: playerKey() });
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data as string) as ServerMessage);
    socket.onclose = ({ code }) => {
      if (code !== GONE) return this.reconnect();
      this.close();
      return this.onConnection('gone');
    };
    this.after(ANSWER_WITHIN_MILLIS, () => this.reconnect());
  }

  private receive(message: ServerMessage) {
    // Only a connection that has lasted counts as sound, or one that drops at once would be retried at full speed.
    if (message.type === 'pong') this.failures = 0;
    if (message.type === 'game') this.onConnection('live');
    this.after(PING_AFTER_MILLIS, () => this.check());
    this.onMessage(message);
  }

  /** A sleeping phone's socket looks open long after it has died, so it is asked to prove itself. */
  private check() {
    if (!this.socket) {
      this.connect();
    } else if (this.socket.readyState === WebSocket.OPEN) {
      this.send({ type: 'ping' });
      this.after(ANSWER_WITHIN_MILLIS, () => this.reconnect());
    }
  }

  private send(message: Input<ClientMessage>) {
    this.socket?.send(JSON.stringify(message));
  }

  private after(millis: number, work: () => void) {
    clearTimeout(this.timer);
    this.timer = setTimeout(work, millis);
  }

  private hangUp() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }
}
