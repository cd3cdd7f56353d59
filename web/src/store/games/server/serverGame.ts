import { signal, type ReadonlySignal } from '@preact/signals';
import { fetchGamePage, sendCommand } from '../../../api/games';
import { isPassing } from '../../../api/http';
import type { GameReply, Side } from '../../../wire';
import { toRefusal } from '../../../wire/refusal';
import { toFullGame, type Command, type Connection, type FullGame, type LiveGame } from '../gameStore';
import { GameFeed } from './feed';
import { GameSocket, type ServerMessage } from './socket';

const ROUTES = { action: 'actions', offer: 'offers', resign: 'resign', abort: 'abort' };
/** A request into a dead connection may hang for minutes, while the player's clock runs. */
const GIVE_UP_MILLIS = 8000;
const FIRST_RESEND_MILLIS = 500;
const LONGEST_RESEND_MILLIS = 4000;

export const readGame = async (id: string) => toFullGame(await fetchGamePage(id));

/** A game that the server holds. */
export class ServerGame implements LiveGame {
  readonly page: ReadonlySignal<FullGame>;
  readonly connection = signal<Connection>('connecting');
  readonly present = signal<Record<Side, boolean> | undefined>(undefined);
  readonly failure = signal(undefined);
  readonly chatChanges = signal(0);
  private readonly feed: GameFeed;
  private readonly socket: GameSocket;
  /** When the server stopped answering. Its clocks stand still while it is down. */
  private lostAt: number | undefined;
  /** Cuts short the present try of an action, or the pause after it. */
  private resendNow = () => {};

  constructor(page: FullGame) {
    this.feed = new GameFeed(page, () => readGame(page.id));
    this.page = this.feed.shown;
    this.socket = new GameSocket(
      page.id,
      (message) => void this.receive(message).catch(() => this.socket.reconnect()),
      (connection) => this.connected(connection),
    );
  }

  elapsed(): number {
    return (this.lostAt ?? Date.now()) - this.feed.receivedAt;
  }

  async send(command: Command): Promise<void> {
    const before = this.feed.page;
    try {
      await this.feed.replied(await (command.type === 'action' ? this.deliver(command) : this.post(command)));
    } catch (error) {
      if (toRefusal(error).code !== 'stale') throw error;
      await this.feed.catchUp();
      const { version, actions } = this.feed.page;
      // An offer that crosses a move on its way changes the version but not the board, so the move still stands.
      const crossed = version > before.version && actions.join() === before.actions.join();
      if (command.type !== 'action' || !crossed) throw error;
      await this.send({ ...command, version });
    }
  }

  /** An action on its way is still delivered: it was played, wherever the player has gone since. */
  close(): void {
    this.socket.close();
  }

  /** The server takes a repeated action once, so one that may have been lost is sent until it is answered. */
  private async deliver(command: Command): Promise<GameReply> {
    for (let pause = FIRST_RESEND_MILLIS; ; pause = Math.min(2 * pause, LONGEST_RESEND_MILLIS)) {
      const attempt = new AbortController();
      const reconnected = new Promise<void>((resume) => (this.resendNow = resume)).then(() => attempt.abort());
      try {
        return await this.post(command, attempt);
      } catch (error) {
        if (!isPassing(toRefusal(error))) throw error;
      }
      await Promise.race([reconnected, new Promise((resume) => setTimeout(resume, pause))]);
    }
  }

  private post({ type, ...body }: Command, attempt = new AbortController()): Promise<GameReply> {
    const { id, version } = this.feed.page;
    const timer = setTimeout(() => attempt.abort(), GIVE_UP_MILLIS);
    return sendCommand(id, ROUTES[type], version, { body, signal: attempt.signal }).finally(() => clearTimeout(timer));
  }

  private async receive(message: ServerMessage) {
    // The first presence answers the hello, from when on chat is announced. What came before it may have been missed.
    if (message.type === 'chat' || (message.type === 'presence' && !this.present.peek())) this.chatChanges.value++;
    if (message.type === 'chat') return;
    if (message.type === 'presence') this.present.value = message.present;
    else if (message.type === 'game') await this.feed.greeted(message);
    else if (message.type !== 'pong') await this.feed.heard(message, message.game);
    else if (message.version > this.feed.page.version) await this.feed.catchUp(message.version);
  }

  private connected(connection: Connection) {
    this.lostAt = connection === 'lost' ? (this.lostAt ?? Date.now()) : undefined;
    if (connection !== 'live') this.present.value = undefined;
    else if (this.connection.peek() !== 'connecting') this.resendNow();
    this.connection.value = connection;
  }
}
