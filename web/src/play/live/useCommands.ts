import { useEffect } from 'preact/hooks';
import { useTask } from '../../api/useTask';
import type { Command, LiveGame } from '../../store/games/gameStore';
import type { OfferKind, OfferRequest } from '../../wire';
import type { Refusal } from '../../wire/refusal';

export interface Commands {
  error: Refusal | null;
  offer: (kind: OfferKind, step?: OfferRequest['step']) => void;
  resign: () => void;
  abort: () => void;
}

/** What the buttons round the board do. A refusal is shown until the game moves on or the connection changes. */
export function useCommands(live: LiveGame): Commands {
  const { version } = live.page.value;
  const task = useTask();
  useEffect(task.dismiss, [version, live.connection.value === 'live']);
  const run = (command: Command) => task.run(() => live.send(command));
  // An answer is to the offer on the screen, and must not fall on a later one.
  const guard = (step: OfferRequest['step']) => (step === 'make' ? undefined : version);
  return {
    error: task.error,
    offer: (kind, step = 'make') => run({ type: 'offer', kind, step, version: guard(step) }),
    resign: () => run({ type: 'resign' }),
    abort: () => run({ type: 'abort' }),
  };
}
