// Signing in and out. Each changes this browser's key, and with it what every tab shows.
import { signal } from '@preact/signals';
import { request } from '../api/http';
import { newKey } from '../api/playerKey';
import { setting } from '../setting';
import { becomeGuest, enterAccount } from '../store/players/players';
import type { SignedIn, SignedUp } from '../wire';

/** Outlasts signing out, so that the server knows this browser again while someone else is guessing at its account. */
const device = setting('player-device', '', (stored) => typeof stored === 'string');

/** A recovery code that its owner has yet to put somewhere. It is never stored. */
export const unsavedCode = signal<{ name: string; recoveryCode: string }>();

function enter<Reply extends SignedIn>(path: string, fields: object): Promise<Reply> {
  if (!device.get()) device.set(newKey());
  return enterAccount(() => request<Reply>('POST', path, { body: { ...fields, device: device.get() } }));
}

export const signIn = (name: string, password: string) => enter('/api/sessions', { name, password });

export async function signUp(name: string, password: string): Promise<void> {
  keepCode(await enter<SignedUp>('/api/accounts', { name, password }));
}

export async function recover(name: string, recoveryCode: string, password: string): Promise<void> {
  keepCode(await enter<SignedUp>('/api/recoveries', { name, recoveryCode, password }));
}

export function keepCode({ name, recoveryCode }: Omit<SignedUp, 'key'>): void {
  unsavedCode.value = { name, recoveryCode };
}

export const signOut = () => becomeGuest(() => request('DELETE', '/api/sessions/current'));

export const deleteAccount = (password: string) =>
  becomeGuest(() => request('POST', '/api/account/deletion', { body: { password } }));
