import { useEffect, useState } from 'preact/hooks';

/** Sentences that come close together are all read, so a few are kept. */
const KEPT = 4;

let listener: ((sentence: string) => void) | undefined;
let count = 0;

/** Has a screen reader say this once it is free. */
export function announce(sentence: string): void {
  if (sentence) listener?.(sentence);
}

export function Announcer() {
  const [log, setLog] = useState<{ id: number; sentence: string }[]>([]);
  useEffect(() => {
    listener = (sentence) => setLog((earlier) => [...earlier, { id: count++, sentence }].slice(-KEPT));
  }, []);
  return (
    <div class="visually-hidden announcer" role="log" aria-live="polite" aria-relevant="additions">
      {log.map(({ id, sentence }) => (
        <p key={id}>{sentence}</p>
      ))}
    </div>
  );
}
