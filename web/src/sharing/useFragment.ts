import { useEffect, useState } from 'preact/hooks';

/** What follows `#` in the address. A link's secret travels there, because browsers never send it to a server. */
export function useFragment(): string {
  const [, rerender] = useState(0);
  useEffect(() => {
    const onChange = () => rerender((count) => count + 1);
    addEventListener('hashchange', onChange);
    return () => removeEventListener('hashchange', onChange);
  }, []);
  return location.hash.slice(1);
}
