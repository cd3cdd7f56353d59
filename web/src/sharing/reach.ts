/** The address at which other devices reach the server, or null if only this machine can. */
export function reachableOrigin(publicUrl: string | null, pageOrigin: string): string | null {
  if (publicUrl) return publicUrl;
  const loopback = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(pageOrigin).hostname);
  return loopback ? null : pageOrigin;
}
