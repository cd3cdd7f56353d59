import { currentAddress, useAddress } from '../routing/navigation';
import { signInAddress } from '../store/players/account';

/** The address that a fragment leads on to. Anyone can write such a link, so it never leaves the site. */
export function onwardAddress(fragment: string): string {
  try {
    const address = decodeURIComponent(fragment);
    return /^\/(?![/\\])\S*$/.test(address) ? address : '/';
  } catch {
    return '/';
  }
}

/** Where the visitor was going, and a way to pass that along to another of these pages. */
export function useOnward(): { next: string; via: (path: string) => string } {
  const { fragment } = useAddress();
  return { next: onwardAddress(fragment), via: (path) => (fragment ? `${path}#${fragment}` : path) };
}

/** The page that signs in and comes back here, or goes where the visitor was already going. */
export function useSignInAddress(): string {
  const { path, fragment } = useAddress();
  return /^\/(sign-in|sign-up|recover)$/.test(path) ? `/sign-in#${fragment}` : signInAddress(currentAddress());
}
