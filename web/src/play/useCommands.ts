import { useEffect } from 'preact/hooks';
import type { Command } from '../api/games';
import type { ApiError } from '../api/http';
import type { OfferKind, OfferRequest } from '../api/types';
import { useTask } from '../api/useTask';
import type { LiveGame } from './useLiveGame';

export interface Commands {
  error: ApiError | null;
  offer: (kind: OfferKind, step?: OfferRequest['step']) => void;
  resign: () => void;
  abort: () => void;
}

/** What the buttons round the board do. A refusal is shown until the game moves on. */
export function useCommands({ page, send }: LiveGame): Commands {
  const task = useTask();
  useEffect(task.dismiss, [page.version]);
  const run = (command: Command) => task.run(() => send(command));
  // An answer is to the offer on the screen, and must not fall on a later one.
  const guard = (step: OfferRequest['step']) => (step === 'make' ? undefined : page.version);
  return {
    error: task.error,
    offer: (kind, step = 'make') => run({ route: 'offers', body: { kind, step, version: guard(step) } }),
    resign: () => run({ route: 'resign' }),
    abort: () => run({ route: 'abort' }),
  };
}
