import { effect } from '@preact/signals';
import { request } from '../api/http';
import { language } from '../i18n/language';
import { choice } from '../setting';
import { signedIn } from '../store/players/account';
import type { PushKey } from '../wire';
import { Refusal } from '../wire/refusal';

/** Whether this browser has asked for notifications. */
export const pushWanted = choice('push', [true, false], false);

/** Browsers offer push only over HTTPS or on their own machine, and an iPhone only to a site on its Home Screen. */
export const canPush = () => 'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

// eslint-disable-next-line compat/compat -- canPush() has looked for it.
export const isPushOn = () => pushWanted.get() && canPush() && Notification.permission === 'granted';

export async function turnPushOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') throw new Refusal('push-denied', 'no permission');
  await subscribe();
  pushWanted.set(true);
}

export async function turnPushOff(): Promise<void> {
  pushWanted.set(false);
  const subscription = await (await navigator.serviceWorker.ready).pushManager.getSubscription();
  if (!subscription) return;
  // Either is enough: the server drops a subscription that the push service no longer knows.
  await Promise.any([
    subscription.unsubscribe(),
    request('POST', '/api/push/unsubscribe', { body: { endpoint: subscription.endpoint } }),
  ]);
}

/** Tells the server again at each visit, and when the player or the language changes. */
export function keepSubscribed(): void {
  effect(() => {
    signedIn();
    language.get();
    if (isPushOn()) subscribe().catch(() => undefined);
  });
}

async function subscribe(): Promise<void> {
  const { publicKey } = await request<PushKey>('GET', '/api/push');
  const subscription = await subscriptionFor(publicKey).catch((error: unknown) => {
    throw new Refusal('push-failed', String(error));
  });
  const { endpoint, keys } = subscription.toJSON();
  await request('POST', '/api/push/subscribe', { body: { endpoint, keys, language: language.get() } });
}

async function subscriptionFor(applicationServerKey: string): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const ask = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  return ask().catch(async (error: unknown) => {
    // A server that has begun a new database has new keys, and the browser keeps one subscription a site.
    if ((error as Error).name !== 'InvalidStateError') throw error;
    await (await pushManager.getSubscription())?.unsubscribe();
    return ask();
  });
}
