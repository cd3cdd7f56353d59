let asked = false;

/** Asks the browser not to clear this site's storage when space runs short. Call it once there is something to lose. */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  // Browsers offer this only to secure origins.
  if (isSecureContext) navigator.storage?.persist?.().catch(() => undefined);
}
