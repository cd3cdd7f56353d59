/**
 * Does work that one tab is enough for: the others wait their turn, and are stopped by `signal` once it is done. This
 * only saves power, so where the lock cannot be relied on, it is done without.
 */
export async function inOneTab(name: string, signal: AbortSignal, work: () => Promise<void>): Promise<void> {
  // Browsers have locks on secure origins only, and a phone may suspend a hidden tab with its lock still held.
  if (!isSecureContext || document.hidden) return work();
  let working: Promise<void> | undefined;
  await navigator.locks.request(`igroteka.${name}`, { signal }, () => {
    working = work();
    const hidden = new Promise((resume) => document.addEventListener('visibilitychange', resume, { signal }));
    return Promise.race([working, hidden]);
  });
  return working;
}
