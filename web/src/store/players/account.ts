import { isStaticEdition } from '../../edition';
import { setting } from '../../setting';

export interface KnownAccount {
  name: string;
  bot: boolean;
}

/** What the server last said, kept so that the first paint and a page with no network know it too. */
export const knownAccount = setting<KnownAccount | null>(
  'player-account',
  null,
  (stored) => stored === null || typeof (stored as Partial<KnownAccount>).name === 'string',
);

/** The account that this browser is signed in to, or null. A component or an effect that calls this follows it. */
export const signedIn = (): KnownAccount | null => (isStaticEdition ? null : knownAccount.get());

/** The page that signs in, and then goes on to `next`. That may hold an invite, so it travels in the fragment. */
export const signInAddress = (next: string) => `/sign-in#${encodeURIComponent(next)}`;
