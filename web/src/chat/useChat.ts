import { useEffect, useRef, useState } from 'preact/hooks';
import { request } from '../api/http';
import type { LiveGame } from '../store/games/gameStore';
import type { Chat } from '../wire';

/** The socket says when the chat has changed. This only covers word that was lost between a server's nodes. */
const REFRESH_MILLIS = 30_000;

export interface LiveChat {
  chat: Chat | undefined;
  write: (text: string) => Promise<void>;
  change: (settings: { muted?: boolean; blocked?: boolean }) => Promise<void>;
}

/** A game's chat, kept up to date. */
export function useChat(live: LiveGame): LiveChat {
  const path = `/api/games/${live.page.value.id}/chat`;
  const [chat, setChat] = useState<Chat>();
  const order = useRef({ asked: 0, shown: 0 }).current;

  // Replies may overtake each other, and an older one must not replace a newer.
  async function ask(method: string, tail: string, body?: object) {
    const number = ++order.asked;
    const reply = await request<Chat>(method, path + tail, { body });
    if (number < order.shown) return;
    order.shown = number;
    setChat(reply);
  }

  useEffect(() => {
    // The table already tells of a lost connection, and its return asks again.
    const refresh = () => void ask('GET', '').catch(() => undefined);
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MILLIS);
    return () => clearInterval(timer);
  }, [live.chatChanges?.value]);

  return { chat, write: (text) => ask('POST', '', { text }), change: (settings) => ask('POST', '/settings', settings) };
}
