// Keeps one release's files for offline use. It stores only what the build listed, and so never a server's answer.
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { showPushMessages } from './notifications';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const hosted = new URLSearchParams(self.location.search).has('hosted');
const PAGE = `${scope}index.html`;
const SERVER_ROUTES = /^(api|internal|health|metrics)\b/;

const cacheName = `igroteka ${scope}`;
const files = self.__WB_MANIFEST as PrecacheEntry[];
const release = precacheOf(files);

showPushMessages();

self.addEventListener('install', (event) => event.waitUntil(install(event)));

self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([self.clients.claim(), dropOldReleases(event)]));
});

self.addEventListener('message', (event) => {
  const message = event.data as { activate?: true; holds?: string };
  if (message.activate) void self.skipWaiting();
  if (message.holds) event.ports[0]?.postMessage(release.getCacheKeyForURL(message.holds) !== undefined);
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, '');
  if (request.method !== 'GET' || !url.startsWith(scope)) return;
  const path = url.slice(scope.length);
  const isPage = hosted ? !SERVER_ROUTES.test(path) : path === '' || url === PAGE;

  if (request.mode === 'navigate' && isPage) {
    event.waitUntil(dropOldReleases(event));
    // A hosted page must be of its server's release, so the kept one serves only when there is no server.
    event.respondWith(hosted ? fetch(request).catch(() => kept(PAGE, request)) : kept(PAGE, request));
  } else if (path.startsWith('assets/') || release.getCacheKeyForURL(url)) {
    event.respondWith(kept(url, request));
  }
});

function precacheOf(entries: PrecacheEntry[]): PrecacheController {
  const precache = new PrecacheController({ cacheName });
  precache.addToCacheList(entries);
  return precache;
}

/** The engines' JavaScript build is large, so only a browser that cannot run the WebAssembly fetches it. */
async function install(event: ExtendableEvent): Promise<void> {
  await precacheOf(files.filter(({ url }) => !url.startsWith('assets/script.worker'))).install(event);
  const wasm = await kept(scope + files.find(({ url }) => url.endsWith('.wasm'))?.url);
  if (typeof WebAssembly !== 'object' || !WebAssembly.validate(await wasm.arrayBuffer())) await release.install(event);
}

/** An asset is named by its content, so one of an earlier release is found too, for the tabs that still run it. */
async function kept(url: string, request: RequestInfo = url): Promise<Response> {
  const key = release.getCacheKeyForURL(url) ?? url;
  return (await caches.match(key, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** Deletes the files of other releases, once no tab can want them and none of them is a later one. */
async function dropOldReleases(event: ExtendableEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (!installing && !waiting && !tabs.some(({ url }) => url.startsWith(scope))) await release.activate(event);
}
