import { signal } from '@preact/signals';
import { isStaticEdition } from '../edition';

/** The page that was asked for gets the connection first. */
const PRECACHE_AFTER_MILLIS = 3000;

/** Whether every file is kept on this device. */
export const worksOffline = signal(false);

/** Reloads this tab into a later release. It is there once all of that release has been fetched. */
export const applyUpdate = signal<() => void>();

/** Starts the service worker, and watches for later releases. `entryScript` tells which release this page is. */
export function keepForOffline(entryScript: string): void {
  // Browsers give no service worker to plain HTTP or to a file on a disk.
  if (!('serviceWorker' in navigator)) return;
  const register = async () => {
    const registration = await navigator.serviceWorker.register(isStaticEdition ? 'sw.js' : '/sw.js?hosted');
    watch(registration, entryScript);
    await navigator.serviceWorker.ready;
    worksOffline.value = true;
  };
  // With storage blocked or full it fails, and the site works online as before.
  const start = () => void register().catch(() => undefined);
  if (navigator.serviceWorker.controller) start();
  else setTimeout(start, PRECACHE_AFTER_MILLIS);
}

function watch(registration: ServiceWorkerRegistration, entryScript: string): void {
  async function consider(worker: ServiceWorker | null) {
    if (worker?.state !== 'installed' || !registration.active) return;
    if (await holds(worker, entryScript)) worker.postMessage({ activate: true });
    else applyUpdate.value = () => reloadInto(registration.waiting);
  }
  function follow(worker: ServiceWorker | null) {
    worker?.addEventListener('statechange', () => void consider(worker));
  }
  void consider(registration.waiting);
  follow(registration.installing);
  registration.addEventListener('updatefound', () => follow(registration.installing));
  // An installed app may stay open for weeks, and a browser looks for updates only when a page loads.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

function holds(worker: ServiceWorker, file: string): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ holds: file }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }: MessageEvent<boolean>) => resolve(data)));
}

/** Nothing is waiting if another tab has taken the update already. */
function reloadInto(waiting: ServiceWorker | null): void {
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ activate: true });
}

/**
 * With no service worker, as over plain HTTP, a release's files go when the host is updated. Code is fetched only on
 * the way to another page, so reloading then loses nothing, and opens that page in the new release.
 */
export function reloadWhenFilesAreGone(entryScript: string): void {
  async function check() {
    if ('serviceWorker' in navigator && navigator.serviceWorker.controller) return;
    const response = await fetch(location.href, { cache: 'reload' });
    const name = entryScript.slice(entryScript.lastIndexOf('/'));
    if (response.ok && !(await response.text()).includes(name)) location.reload();
  }
  addEventListener('vite:preloadError', () => void check().catch(() => undefined));
}
