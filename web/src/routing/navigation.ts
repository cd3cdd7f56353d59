import { computed, signal } from '@preact/signals';
import { isStaticEdition } from '../edition';
import { fromHash, parseAddress, toHash, type Address } from './address';

/** What the address bar says now. */
export function currentAddress(): string {
  if (typeof location === 'undefined') return '/';
  return isStaticEdition ? fromHash(location.hash) : location.pathname + location.search + location.hash;
}

const opened = signal(currentAddress());
const parsed = computed(() => parseAddress(opened.value));

/** The address at which the page was opened. A component that calls this follows it. */
export const useAddress = (): Address => parsed.value;

/** An address as this edition writes it in a link. */
export const hrefOf = (address: string): string => (isStaticEdition ? toHash(address) : address);

/** A whole URL to send to someone. `site` is where others reach the site, if that is not where this page is. */
export function shareableUrl(address: string, site?: string): string {
  return (site ?? thisSite()) + hrefOf(address);
}

function thisSite(): string {
  if (!isStaticEdition) return location.origin;
  // A path on this disk is no use to anyone else, and may hold its owner's name.
  return location.protocol === 'file:' ? 'igroteka.html' : location.href.replace(/[?#].*/, '');
}

export function navigate(address: string, options: { replace?: boolean; state?: unknown } = {}): void {
  const { replace = address === currentAddress(), state = null } = options;
  history[replace ? 'replaceState' : 'pushState'](state, '', hrefOf(address));
  opened.value = currentAddress();
  if (!replace) scrollTo(0, 0);
}

/** Changes what a reload or a copied address opens, and leaves the page on the screen as it is. */
export function rewriteAddress(address: string, state: unknown = history.state): void {
  history.replaceState(state, '', hrefOf(address));
}

/** Follows Back, Forward and a fragment that is changed in the address bar. */
export function followHistory(): void {
  addEventListener('popstate', () => (opened.value = currentAddress()));
}
