import { useEffect, useState } from 'preact/hooks';
import { fetchGamePage, sendCommand, type Command } from '../api/games';
import { isPassing, toApiError } from '../api/http';
import type { GamePage, GameUpdate, OfferKind, ServerMessage } from '../api/types';
import type { Side } from '../api/view';
import { GameFeed } from './feed';
import { GameSocket, type Connection } from './socket';

/** The server takes a repeated action once, so one that may have been lost is sent again after these pauses. */
const RESEND_MILLIS = [500, 1500, 3000];

export interface LiveGame {
  page: GamePage;
  receivedAt: number;
  declined: OfferKind | undefined;
  connection: Connection;
  /** Who has the game open, when that is known. */
  present: Record<Side, boolean> | undefined;
  /** Settles once `page` shows the result. */
  send: (command: Command) => Promise<void>;
}

async function deliver({ id, version }: GamePage, command: Command): Promise<GameUpdate> {
  for (const pause of command.route === 'actions' ? RESEND_MILLIS : []) {
    try {
      return await sendCommand(id, version, command);
    } catch (error) {
      if (!isPassing(toApiError(error))) throw error;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return sendCommand(id, version, command);
}

export function useLiveGame(initial: GamePage): LiveGame {
  const [, rerender] = useState(0);
  const [connection, setConnection] = useState<Connection>('connecting');
  const [present, setPresent] = useState<Record<Side, boolean>>();
  const onChange = () => rerender((count) => count + 1);
  const [feed] = useState(() => new GameFeed(initial, () => fetchGamePage(initial.id), onChange));

  useEffect(() => {
    async function receive(message: ServerMessage) {
      if (message.type === 'presence') setPresent(message.present);
      else if (message.type === 'game') await feed.greeted(message);
      else if (message.type !== 'pong') await feed.heard(message, message.game);
      else if (message.version > feed.page.version) await feed.catchUp(message.version);
    }
    const socket: GameSocket = new GameSocket(
      initial.id,
      (message) => void receive(message).catch(() => socket.reconnect()),
      setConnection,
    );
    return () => socket.close();
  }, [feed]);

  async function send(command: Command): Promise<void> {
    const before = feed.page;
    try {
      await feed.replied(await deliver(before, command));
    } catch (error) {
      if (toApiError(error).code !== 'stale') throw error;
      await feed.catchUp();
      const { version, actions } = feed.page;
      // An offer that crosses a move on its way changes the version but not the board, so the move still stands.
      const crossed = version > before.version && actions.join() === before.actions.join();
      if (command.route !== 'actions' || !crossed) throw error;
      await send({ route: 'actions', body: { ...command.body, version } });
    }
  }

  const { page, receivedAt, declined } = feed;
  return { page, receivedAt, declined, connection, present: connection === 'live' ? present : undefined, send };
}
