declare const self: ServiceWorkerGlobalScope;

/** What the server pushes, already in the player's language. */
interface PushMessage {
  title: string;
  body: string;
  game: string;
  path: string;
}

/** Shows each push message, in place of an earlier one about the same game, and opens that game on a click. */
export function showPushMessages(): void {
  self.addEventListener('push', (event) => {
    if (!event.data) return;
    const { title, body, game, path } = event.data.json() as PushMessage;
    const options = { body, tag: game, renotify: true, icon: 'icon-192.png', data: path };
    event.waitUntil(self.registration.showNotification(title, options));
  });

  self.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification.data as string));
  });
}

/** Another tab is never sent to the game, since it may hold a game on a running clock. */
async function open(path: string): Promise<unknown> {
  const tabs = await self.clients.matchAll({ type: 'window' });
  return tabs.find(({ url }) => new URL(url).pathname === path)?.focus() ?? self.clients.openWindow(path);
}
